/* Draws a run's cast, and gives each room its part of it. A kind is first met with no other, in a
 * room on the route, and only then in company. */
#include "engine/levels/terraces/works.h"

enum { ORDER_JITTER = 4, HEFT_OF_FIRST_MEETING = 4, MOST_DRAWS = 12 };

Troupe troupe_draw(const FloorPlan *plan, uint64_t seed) {
    const Region *region = plan->region;
    Rng rng = rng_stream(seed, STREAM_CAST, (int)region->layout);
    Troupe troupe = {0};
    int ranks[MOST_ROLES];
    for (int i = 0; i < region->role_count; i++) {
        if (rng_range(&rng, 1, region->role_count - i) > region->drawn - troupe.count)
            continue;
        int rank = i + rng_range(&rng, 0, ORDER_JITTER);
        int place = troupe.count++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            troupe.roles[place] = troupe.roles[place - 1];
        }
        ranks[place] = rank;
        troupe.roles[place] = region->roles[i];
    }
    return troupe;
}

static bool is_rooted(MonsterKind kind) {
    return monster_info(kind)->gait == GAIT_STILL;
}

static int party_of(const Role *role) {
    return monster_info(role->kind)->gait == GAIT_ENCIRCLE ? 2 : 1;
}

static Encounter first_meeting(const Role *role) {
    Encounter encounter = {.ground = role->ground};
    bool comes_in_threes = 3 * role->heft <= HEFT_OF_FIRST_MEETING + 2 && party_of(role) == 1 &&
                           monster_gives_chase(monster_info(role->kind));
    while (encounter.count < (comes_in_threes ? 3 : 2))
        encounter.kinds[encounter.count++] = role->kind;
    return encounter;
}

/* No more than two of a kind, nor more than one that never moves. */
static bool suits(const Encounter *encounter, const Role *role) {
    int alike = party_of(role);
    for (int i = 0; i < encounter->count; i++) {
        alike += encounter->kinds[i] == role->kind;
        if (is_rooted(role->kind) && is_rooted(encounter->kinds[i]))
            return false;
    }
    return alike <= (encounter->count == 1 && party_of(role) == 1 ? 1 : 2) &&
           encounter->count + party_of(role) <= MOST_IN_ENCOUNTER;
}

/* One that swims needs its pool, whoever leads. */
static void fill(Works *works, Encounter *encounter, int known, int heft) {
    for (int draws = 0; draws < MOST_DRAWS && heft > 0 && known > 0; draws++) {
        const Role *role = &works->troupe->roles[rng_range(works->rng, 0, known - 1)];
        if (!suits(encounter, role) || role->heft * party_of(role) > heft + 1)
            continue;
        if (encounter->count == 0 ||
            (monster_info(role->kind)->gait == GAIT_SWIM && !works_is_climb(works)))
            encounter->ground = role->ground;
        for (int i = 0; i < party_of(role); i++, heft -= role->heft)
            encounter->kinds[encounter->count++] = role->kind;
    }
}

/* A chanter chooses last, so that it can hold its breath for the others' blows. */
static void put_chanters_last(Encounter *encounter) {
    for (int i = encounter->count - 1, end = i; i > -1; i--) {
        MonsterKind kind = encounter->kinds[i];
        if (monster_info(kind)->attack != ATTACK_CHANT)
            continue;
        encounter->kinds[i] = encounter->kinds[end];
        encounter->kinds[end--] = kind;
    }
}

static Encounter mixed(Works *works, int known) {
    Encounter encounter = {0};
    fill(works, &encounter, known, works->plan->heft);
    return encounter.count >= 2 ? encounter : first_meeting(&works->troupe->roles[known - 1]);
}

static Encounter arena(Works *works, int known) {
    const Role *guardian = &works->plan->region->guardian;
    Encounter encounter = {guardian->ground, 1, {guardian->kind}};
    fill(works, &encounter, known, works->plan->heft - guardian->heft - 1);
    return encounter;
}

static bool brings_newcomer(Works *works, int court, int known) {
    int waiting = works->plan->known + works->plan->newcomers - known;
    int rooms_left = works->last_court - works->plan->guarded - court + 1;
    return waiting > 0 && rooms_left > 0 &&
           (known < 2 || waiting >= rooms_left || rng_percent(works->rng, 50));
}

/* Every floor but the climb's has water to work. */
static void add_basin(Works *works) {
    for (int i = 1; i < works->court_count; i++)
        if (works->courts[i].encounter.ground == GROUND_BASIN)
            return;
    works->courts[rng_range(works->rng, 1, max_of(works->last_court - 1, 1))].encounter.ground =
        GROUND_BASIN;
}

void encounters_cast(Works *works) {
    works->courts[0].known = works->plan->known;
    for (int i = 1; i < works->court_count; i++) {
        Court *court = &works->courts[i];
        court->known = works->courts[court->parent].known;
        int known = court->known;
        if (i == works->last_court && works->plan->guarded) {
            court->encounter = arena(works, known);
        } else if (brings_newcomer(works, i, known)) {
            court->encounter = first_meeting(&works->troupe->roles[known]);
            court->known++;
        } else {
            court->encounter = mixed(works, known);
        }
        put_chanters_last(&court->encounter);
    }
    if (!works_is_climb(works))
        add_basin(works);
}
