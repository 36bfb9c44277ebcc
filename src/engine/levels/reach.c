#include "engine/levels/reach.h"

#include "base/memory.h"

TerrainSet terrains_walkable(void) {
    TerrainSet set = 0;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_info(terrain)->walkable)
            set |= TERRAIN_BIT(terrain);
    return set;
}

TerrainSet terrains_leading_out(void) {
    TerrainSet set = TERRAIN_BIT(TERRAIN_SEALED_STAIRS);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_info(terrain)->ends_floor)
            set |= TERRAIN_BIT(terrain);
    return set;
}

Reach reach_measure(const Grid *grid, Point start, TerrainSet open) {
    size_t size = (size_t)grid->width * (size_t)grid->height;
    Reach reach = {grid->width, grid->height, memory_resize(NULL, size, sizeof(int))};
    for (size_t i = 0; i < size; i++)
        reach.steps[i] = UNREACHED;

    TerrainSet ways_out = terrains_leading_out();
    Point *queue = memory_resize(NULL, size, sizeof *queue);
    int queued = 0;
    queue[queued++] = start;
    reach.steps[grid_index(grid, start)] = 0;
    for (int next = 0; next < queued; next++) {
        int steps = reach.steps[grid_index(grid, queue[next])] + 1;
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Point to = point_step(queue[next], way);
            if (!grid_contains(grid, to))
                continue;
            int index = grid_index(grid, to);
            Terrain terrain = grid->cells[index].terrain;
            if (reach.steps[index] != UNREACHED || !terrain_in(open | ways_out, terrain))
                continue;
            reach.steps[index] = steps;
            if (!terrain_in(ways_out, terrain))
                queue[queued++] = to;
        }
    }
    free(queue);
    return reach;
}

void reach_free(Reach *reach) {
    free(reach->steps);
    *reach = (Reach){0};
}
