#include "engine/levels/drawn/basins.h"

#include "base/number.h"
#include "engine/grid/rects.h"

static int depth_of(Terrain terrain) {
    return terrain == TERRAIN_DEEP_WATER ? 2 : terrain == TERRAIN_WATER;
}

void basins_sink(Level *level) {
    Grid *grid = &level->grid;
    bool has_wheel = false;
    int deepest = 0;
    FOR_EACH_CELL (at, grid_whole(grid)) {
        has_wheel = has_wheel || terrain_moves_water(grid_terrain(grid, at));
        deepest = max_of(deepest, depth_of(grid_terrain(grid, at)));
    }
    if (!has_wheel || deepest == 0)
        return;
    level->water = deepest;
    FOR_EACH_CELL (at, grid_whole(grid)) {
        int depth = depth_of(grid_terrain(grid, at));
        grid_cell(grid, at)->height = (uint8_t)(depth > 0 ? deepest - depth : HIGHEST_GROUND);
    }
}
