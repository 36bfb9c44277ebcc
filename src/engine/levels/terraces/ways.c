/* The stairs at a floor's end, each labelled with what lies beyond. */
#include "engine/levels/generate.h"
#include "engine/levels/terraces/works.h"

enum { STAIRS_STEPS = 5, FORK_STEPS = 2 };

/* Any but those two. */
static Feature draw_feature(Rng *rng, Feature first, Feature second) {
    static const Feature lots[] = {FEATURE_ALTAR,  FEATURE_ALTAR,  FEATURE_ALTAR,  FEATURE_MARKET,
                                   FEATURE_MARKET, FEATURE_SPRING, FEATURE_SPRING, FEATURE_HOARD,
                                   FEATURE_HOARD,  FEATURE_VAULT,  FEATURE_VAULT};
    for (;;) {
        Feature drawn = lots[rng_range(rng, 0, COUNT_OF(lots) - 1)];
        if (drawn != first && drawn != second)
            return drawn;
    }
}

static Way way_to(const Works *works, int branch) {
    FloorPlace below = {.depth = works->plan->place.depth + 1, .branch = branch};
    const FloorPlan *next = campaign_floor(campaign_of_setup(works->setup), below);
    return (Way){.branch = branch, .theme = next->theme, .climbs = next->tide_period > 0};
}

static bool place_stairs(Works *works, Point *at) {
    Terrain open = works_is_climb(works) ? TERRAIN_STAIRS_UP : TERRAIN_STAIRS_DOWN;
    if (!works_pick(works, &works->courts[works->last_court],
                    (Range){HIGHEST_GROUND, HIGHEST_GROUND}, STAIRS_STEPS, at))
        return false;
    works_cell(works, *at)->terrain =
        (uint8_t)(works->plan->guarded ? TERRAIN_SEALED_STAIRS : open);
    return true;
}

bool ways_place(Works *works) {
    const FloorPlan *plan = works->plan;
    Ways *ways = &works->level.ways;
    Rng rng = generate_stream(works->setup->seed, STREAM_FORK, plan->place);
    Feature last = FEATURE_NONE;
    Point at;
    if (plan->exit_count == 0)
        return place_stairs(works, &at);
    for (int i = 0; i < (plan->forks ? 2 : plan->exit_count); i++) {
        Way way = way_to(works, plan->exits[plan->forks ? 0 : i]);
        if (plan->forks)
            way.feature = last =
                draw_feature(&rng, last, plan->feature == FEATURE_MARKET ? FEATURE_MARKET : last);
        if (!place_stairs(works, &way.at) ||
            (i > 0 && point_distance(way.at, ways->items[0].at) < FORK_STEPS))
            return false;
        ARRAY_PUSH(*ways, way);
    }
    return true;
}
