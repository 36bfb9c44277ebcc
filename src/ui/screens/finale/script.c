#include "ui/screens/finale/script.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"

/* In art pixels. The water starts in a pool below the lowest floor. */
enum { STEP = 4, POOL = 4, ROPE_HEIGHT = 46, ROPE_SAG = 12, ROPE_WALK = 30, WAIST = 3 };
enum { STRIDE_MS = 130, BEAT_MS = 330, LEAP_MS = 700, WATER_LAG_MS = 900 };

static const Theme village_tiers[TIERS] = {THEME_GALLERIES, THEME_GALLERIES, THEME_ROOTS,
                                           THEME_ROOTS,     THEME_CISTERN,   THEME_CISTERN};
static const Theme deep_tiers[TIERS] = {THEME_GALLERIES, THEME_GRANARY, THEME_ROOTS,
                                        THEME_TEMPLE,    THEME_CISTERN, THEME_KILNS};

/* The landings on the way up, from the floor. Each is half a bay from the last. */
static const int landings[TIERS + 1] = {0, 32, 0, -32, -64, -32, 0};

Script script_for(const View *view) {
    static const Script tales[HERO_COUNT] = {
        [HERO_VILLAGER] = {CODA_FLOOD, .hour = HOUR_NIGHT, .overflow = 6},
        [HERO_ACROBAT] = {CODA_ROPE, .hour = HOUR_EVENING},
        [HERO_WRESTLER] = {CODA_TRIUMPH, .hour = HOUR_AFTERNOON},
        [HERO_CHARMER] = {CODA_TUNE, .hour = HOUR_DAWN},
        [HERO_MASON] = {CODA_MARK, .hour = HOUR_NOON, .by_terraces = true},
    };
    static const Script true_ending = {CODA_SURVEYOR, .hour = HOUR_DAWN, .by_terraces = true};
    const Story *story = story_of_view(view);
    bool is_true = story_ending(story, &view->hero) == &story->true_ending;
    Script script = is_true ? true_ending : tales[view->hero.kind];
    script.hero = view->hero.kind;
    script.keeper = view->well == WELL_DEEP ? MONSTER_NAGA : MONSTER_MAKARA;
    script.tiers = view->well == WELL_DEEP ? deep_tiers : village_tiers;
    return script;
}

int part_of(int time, int start, int end) {
    return clamp((time - start) * 256 / (end - start), 0, 256);
}

static int between(int from, int to, int part) {
    return from + (to - from) * part / 256;
}

static int smooth(int part) {
    return part * part * (3 * 256 - 2 * part) / (256 * 256);
}

static int hop(int part, int height) {
    return height * part * (256 - part) / (128 * 128);
}

int script_water(const Script *script, int time) {
    int risen = TIERS * part_of(time, CLIMB_MS + WATER_LAG_MS / 2, BRIM_MS);
    if (script->by_terraces)
        risen = risen / 256 * 256 + smooth(part_of(risen % 256, 80, 256));
    int level = WELL_DEPTH - TIER_HEIGHT * risen / 256;
    return level + between(POOL, 0, part_of(time, 0, CLIMB_MS)) -
           between(0, script->overflow, part_of(time, BRIM_MS, BRIM_MS + WATER_LAG_MS));
}

Stance script_climber(int time) {
    int half_bay = BAY_WIDTH / 2;
    int way = clamp(time - CLIMB_MS, 0, OUT_MS - CLIMB_MS) * TIERS * half_bay / (OUT_MS - CLIMB_MS);
    int flight = min_of(way / half_bay, TIERS - 1);
    int along = way - flight * half_bay;
    bool west = landings[flight + 1] < landings[flight];
    int mount = part_of(time, OUT_MS - STRIDE_MS, OUT_MS + 2 * STRIDE_MS);
    int height = flight * TIER_HEIGHT + min_of(along / STEP * STEP, TIER_HEIGHT) +
                 between(0, TOP_STEP_HEIGHT, mount) + hop(mount, TOP_STEP_HEIGHT / 2);
    bool climbs = time > CLIMB_MS && time < OUT_MS;
    return (Stance){{landings[flight] + (west ? -along : along), WELL_DEPTH - height},
                    .faces_west = west || time < CLIMB_MS,
                    .frame = climbs ? time / STRIDE_MS : 0};
}

int script_rope(int x, int walker) {
    int side = x < walker ? ROPE_SPAN + walker : ROPE_SPAN - walker;
    return -ROPE_HEIGHT + ROPE_SAG * (side - abs(x - walker)) / side;
}

static Stance walk_the_rope(Stance stance, int time) {
    int leap = part_of(time, BRIM_MS, BRIM_MS + LEAP_MS);
    stance.at.x = between(0, ROPE_WALK, part_of(time, BRIM_MS + LEAP_MS, FILM_MS));
    stance.at.y = between(stance.at.y, script_rope(0, 0), leap) - hop(leap, TIER_HEIGHT);
    stance.performs = leap > 0 && leap < 256;
    stance.frame = stance.performs ? leap * 3 / 256 : time / BEAT_MS;
    return stance;
}

/* The water catches up on the last flights, and bears the hero the rest of the way. */
static Stance ride_the_water(const Script *script, int time) {
    enum { CAUGHT_MS = OUT_MS - 2400 };
    Stance stance = script_climber(min_of(time, CAUGHT_MS));
    int afloat = min_of(stance.at.y, script_water(script, time) + WAIST);
    int thrown = part_of(time, BRIM_MS - LEAP_MS / 2, BRIM_MS + LEAP_MS / 2);
    stance.at.x = between(stance.at.x, 0, smooth(part_of(time, CAUGHT_MS + LEAP_MS, BRIM_MS)));
    stance.at.y = between(afloat, -TOP_STEP_HEIGHT, thrown) - hop(thrown, TIER_HEIGHT);
    if (time > CAUGHT_MS)
        stance = (Stance){stance.at, .performs = script->coda == CODA_TRIUMPH, .frame = 1};
    return stance;
}

/* The charmer makes room for the basket. */
static Stance perform(const Script *script, Stance stance, int time) {
    if (script->coda == CODA_TUNE)
        stance.at.x -= between(0, 2 * STEP, part_of(time, OUT_MS + BEAT_MS, BRIM_MS));
    stance.performs = true;
    stance.frame = time / BEAT_MS;
    return stance;
}

Stance script_hero(const Script *script, int time) {
    Stance stance = script_climber(time);
    if (script->coda == CODA_FLOOD || script->coda == CODA_TRIUMPH)
        return ride_the_water(script, time);
    if (time < OUT_MS + BEAT_MS || script->coda == CODA_SURVEYOR)
        return stance;
    return script->coda == CODA_ROPE ? walk_the_rope(stance, time) : perform(script, stance, time);
}
