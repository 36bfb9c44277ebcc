#include "lore/witness.h"

#include "engine/content/odds.h"

#define COUNT_NAME(name, text) text,
const char *const count_names[COUNT_KINDS] = {COUNTS(COUNT_NAME)};

/* Events that are simply counted. */
static const struct {
    EventType event;
    CountKind count;
} plain[] = {
    {EVENT_HERO_MOVE, COUNT_MOVES},     {EVENT_USE, COUNT_TOOLS},
    {EVENT_POTION_USED, COUNT_POTIONS}, {EVENT_BLESSING, COUNT_FIRINGS},
    {EVENT_BLESSED, COUNT_ALTARS},      {EVENT_BUY, COUNT_PURCHASES},
    {EVENT_EXCHANGED, COUNT_EXCHANGES}, {EVENT_GONG, COUNT_GONGS},
    {EVENT_ALARM, COUNT_ALARMS},        {EVENT_THEFT, COUNT_THEFTS},
};

void witness_look(Witness *witness, const View *view) {
    witness->turn = view->turn;
    witness->depth = view->depth;
    witness->hero = view->hero.at;
    ARRAY_ASSIGN(witness->monsters, view->monsters);
    witness->burning.count = 0;
    for (int i = 0; i < view->monsters.count; i++)
        if (view_cell(view, view->monsters.items[i].at).terrain == TERRAIN_FIRE)
            ARRAY_PUSH(witness->burning, view->monsters.items[i].at);
}

void witness_free(Witness *witness) {
    ARRAY_FREE(witness->monsters);
    ARRAY_FREE(witness->burning);
}

static const ViewMonster *as_it_was(const Witness *witness, int id) {
    for (int i = 0; i < witness->monsters.count; i++)
        if (witness->monsters.items[i].id == id)
            return &witness->monsters.items[i];
    return NULL;
}

/* Whether one came before event number `end`, at that cell if `at` is not NULL. */
static bool came_before(const View *view, int end, EventType type, const Point *at) {
    for (int i = 0; i < end; i++)
        if (view->events.items[i].type == type &&
            (!at || point_equal(view->events.items[i].at, *at)))
            return true;
    return false;
}

/* A fire may have burnt out in the turn that it killed. */
static bool is_burning(const Witness *witness, const View *view, Point at) {
    for (int i = 0; i < witness->burning.count; i++)
        if (point_equal(witness->burning.items[i], at))
            return true;
    return view_cell(view, at).terrain == TERRAIN_FIRE;
}

/* Spikes hurt as soon as they are entered, and are rubble afterwards. */
static bool was_spiked(const View *view, int index) {
    const Event *events = view->events.items;
    Point at = events[index].at;
    for (int i = 0; i < index && view_cell(view, at).terrain == TERRAIN_RUBBLE; i++)
        if (events[i].type == EVENT_SHOVE && point_equal(events[i].at, at) &&
            point_equal(events[i + 1].from, at) && events[i + 1].monster_id == events[i].monster_id)
            return true;
    return false;
}

/* One that dies after its own blow has met thorns, or the like. */
static bool follows_anothers_blow(const View *view, int index) {
    const Event *events = view->events.items;
    for (int i = index - 1; i >= 0; i--)
        if (events[i].type == EVENT_ATTACK || events[i].type == EVENT_SHOT ||
            events[i].type == EVENT_BLAST)
            return events[i].monster_id != events[index].monster_id;
    return false;
}

/* COUNT_KINDS for a death that has no count of its own, such as by a plain blow. */
static CountKind means_of_death(const Witness *witness, const View *view, int index) {
    const Event *death = &view->events.items[index];
    Terrain ground = (Terrain)view_cell(view, death->at).terrain;
    if (was_spiked(view, index))
        return COUNT_SPIKED;
    if (!point_equal(death->from, death->at)) /* by the hero's own hand */
        return COUNT_KINDS;
    if (came_before(view, index, EVENT_SHOCK, &death->at))
        return COUNT_SHOCKED;
    if (came_before(view, index, EVENT_STEAM, &death->at))
        return COUNT_SCALDED;
    if (came_before(view, index, EVENT_DUST, &death->at))
        return COUNT_DUSTED;
    const MonsterInfo *info = monster_info(death->monster);
    if (ground == TERRAIN_PIT && !info->flies)
        return COUNT_FELL;
    if (ground == TERRAIN_DEEP_WATER && monster_can_drown(info))
        return COUNT_DROWNED;
    if (is_burning(witness, view, death->at))
        return COUNT_BURNED;
    bool burst = info->attack == ATTACK_BURST;
    return death->type == EVENT_MONSTER_DIED && !burst && follows_anothers_blow(view, index)
               ? COUNT_CROSSFIRE
               : COUNT_KINDS;
}

static void count_death(const Witness *witness, const View *view, int index, Counts *counts) {
    const Event *death = &view->events.items[index];
    const MonsterInfo *info = monster_info(death->monster);
    const ViewMonster *was = as_it_was(witness, death->monster_id);
    CountKind means =
        view->depth == witness->depth ? means_of_death(witness, view, index) : COUNT_KINDS;
    if (means != COUNT_KINDS)
        counts->of[means]++;
    counts->of[COUNT_DEATHS]++;
    counts->of[COUNT_THIEVES] += info->attack == ATTACK_STEAL;
    counts->of[COUNT_RINGERS] += info->attack == ATTACK_RING;
    counts->of[COUNT_PUFFBALLS] += info->attack == ATTACK_BURST;
    counts->of[COUNT_GUARDIANS] += info->guardian;
    counts->of[COUNT_GUARDIANS_BY_OTHERS] += info->guardian && means == COUNT_CROSSFIRE;
    if (!was)
        return;
    counts->of[COUNT_SLEEPERS] += was->mood == MOOD_ASLEEP;
    counts->of[COUNT_ELITES] += was->trait != TRAIT_NONE;
    counts->of[COUNT_UNRISEN] += monster_has_life_left(info, was->pattern_step) &&
                                 !came_before(view, index, EVENT_RISE, NULL);
}

static void count_event(const Witness *witness, const View *view, int index, Counts *counts) {
    const Event *event = &view->events.items[index];
    for (int i = 0; i < COUNT_OF(plain); i++)
        counts->of[plain[i].count] += event->type == plain[i].event;
    if (event->type == EVENT_TAKE_DAMAGE)
        counts->of[COUNT_HARM] += event->amount;
    if (event->type == EVENT_KILL || event->type == EVENT_MONSTER_DIED)
        count_death(witness, view, index, counts);
    counts->of[COUNT_BOMBS] += event->type == EVENT_USE && event->item.kind == ITEM_BOMB;
    counts->of[COUNT_VAULTS] += event->deed == DEED_VAULT;
    counts->of[COUNT_THROWS] += event->deed == DEED_THROW || event->deed == DEED_SLAM;
    counts->of[COUNT_CHARMS] += event->deed == DEED_TURN;
    counts->of[COUNT_TOPPLES] += event->deed == DEED_TOPPLE;
}

/* A turn with no move or tool, in which the hero's own hand hurt a monster or missed one. */
static void count_blow(const Witness *witness, const View *view, Counts *counts) {
    Point ahead = point_step(witness->hero, view->hero.facing);
    if (counts->of[COUNT_MOVES] + counts->of[COUNT_TOOLS] > 0)
        return;
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        bool lands = event->type == EVENT_GIVE_DAMAGE ||
                     (event->type == EVENT_KILL && !point_equal(event->from, event->at));
        const ViewMonster *was = as_it_was(witness, event->monster_id);
        if (!lands && event->type != EVENT_MISS)
            continue;
        counts->of[COUNT_BLOWS] = 1;
        counts->of[COUNT_GAMBLES] |=
            event->type == EVENT_MISS ||
            (was && point_equal(was->at, ahead) && point_equal(event->from, witness->hero) &&
             was->hit_percent < 100 && odds_meets_blow(was->facing, was->mood, view->hero.facing));
    }
}

Counts witness_count(const Witness *witness, const View *after) {
    Counts counts = {.of[COUNT_TURNS] = after->turn - witness->turn};
    if (counts.of[COUNT_TURNS] <= 0)
        return (Counts){0};
    for (int i = 0; i < after->events.count; i++)
        count_event(witness, after, i, &counts);
    count_blow(witness, after, &counts);
    for (int i = 0; i < witness->monsters.count; i++) {
        const Intent *intent = &witness->monsters.items[i].intent;
        counts.of[COUNT_THREATS] +=
            intent_is_hostile(intent) && intent->damage > 0 && intent_marks(intent, witness->hero);
    }
    counts.of[COUNT_STROKES] = view_cell(after, after->hero.at).terrain == TERRAIN_DEEP_WATER;
    return counts;
}
