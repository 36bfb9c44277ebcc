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

/* A cell that adds nothing to the count goes to the front of the queue. */
Reach reach_count(const Grid *grid, Point start, TerrainSet open, TerrainSet counted) {
    size_t size = (size_t)grid->width * (size_t)grid->height;
    Reach reach = {grid->width, grid->height, memory_resize(NULL, size, sizeof(int))};
    for (size_t i = 0; i < size; i++)
        reach.steps[i] = UNREACHED;

    TerrainSet ways_out = terrains_leading_out();
    Point *queue = memory_resize(NULL, size, sizeof *queue); /* a ring */
    size_t front = 0;
    size_t waiting = 1;
    queue[front] = start;
    reach.steps[grid_index(grid, start)] = 0;
    while (waiting-- > 0) {
        Point from = queue[front];
        front = front + 1 < size ? front + 1 : 0;
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Point to = point_step(from, way);
            if (!grid_contains(grid, to))
                continue;
            int index = grid_index(grid, to);
            Terrain terrain = grid->cells[index].terrain;
            if (reach.steps[index] != UNREACHED || !terrain_in(open | ways_out, terrain))
                continue;
            bool counts = terrain_in(counted, terrain);
            reach.steps[index] = reach.steps[grid_index(grid, from)] + counts;
            if (terrain_info(terrain)->ends_floor || !terrain_in(open, terrain))
                continue;
            if (!counts)
                front = (front > 0 ? front : size) - 1;
            size_t place = counts ? front + waiting : front;
            queue[place < size ? place : place - size] = to;
            waiting++;
        }
    }
    free(queue);
    return reach;
}

Reach reach_measure(const Grid *grid, Point start, TerrainSet open) {
    return reach_count(grid, start, open, ~(TerrainSet)0);
}

void reach_free(Reach *reach) {
    free(reach->steps);
    *reach = (Reach){0};
}
