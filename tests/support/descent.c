#include "support/descent.h"

#include "engine/levels/generate.h"

Descent descent_begin(uint64_t seed) {
    Descent descent = {.setup = {.well = WELL_DEEP, .seed = seed}, .path = {seed}};
    descent.setup.difficulty = (Difficulty)(seed % DIFFICULTY_COUNT);
    descent.setup.vows = seed % 2 ? vows_first(rng_range(&descent.path, 1, VOW_COUNT)) : 0;
    return descent;
}

bool descent_next(Descent *descent) {
    const Ways *ways = &descent->level.ways;
    bool was_last = descent->place.depth > 0 && ways->count == 0;
    Way way = {0};
    if (ways->count > 0)
        way = ways->items[rng_range(&descent->path, 0, ways->count - 1)];
    level_free(&descent->level);
    if (was_last)
        return false;
    descent->place = (FloorPlace){descent->place.depth + 1, way.branch, way.feature};
    descent->plan = campaign_plan(&deep_well, descent->place, descent->setup.difficulty);
    descent->level = generate_floor(descent->setup, descent->place);
    return true;
}
