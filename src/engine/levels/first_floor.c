#include "engine/content/floors.h"
#include "engine/levels/generate.h"

Level generate_floor(uint64_t seed, int depth, Difficulty difficulty) {
    FloorPlan plan = floor_plan(depth, difficulty);
    Level level = generate_rooms(seed + (uint64_t)depth);
    level.mode = MODE_EXPEDITION;
    level.theme = plan.theme;
    ARRAY_FREE(level.rooms);
    for (int i = 0; i < level.spawns.count && i < plan.carried_rations; i++)
        level.spawns.items[level.spawns.count - 1 - i].carries =
            (Item){ITEM_RATION, plan.ration_food};
    return level;
}

Level generate_tutorial_floor(int depth) {
    return generate_floor(1, depth, DIFFICULTY_EASY);
}
