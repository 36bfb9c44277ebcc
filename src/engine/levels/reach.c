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

/* A ring, with room for every cell once. */
typedef struct {
    Point *cells;
    size_t size, front, waiting;
} Queue;

static inline void queue_add(Queue *queue, Point cell, bool at_front) {
    if (at_front)
        queue->front = (queue->front > 0 ? queue->front : queue->size) - 1;
    size_t place = at_front ? queue->front : queue->front + queue->waiting;
    queue->cells[place < queue->size ? place : place - queue->size] = cell;
    queue->waiting++;
}

static inline Point queue_take(Queue *queue) {
    Point cell = queue->cells[queue->front];
    queue->front = queue->front + 1 < queue->size ? queue->front + 1 : 0;
    queue->waiting--;
    return cell;
}

/* A cell that adds nothing to the count goes to the front of the queue. */
Reach reach_count(const Grid *grid, Point start, TerrainSet open, TerrainSet counted) {
    size_t size = (size_t)grid->width * (size_t)grid->height;
    Reach reach = {grid->width, grid->height, memory_resize(NULL, size, sizeof(int))};
    for (size_t i = 0; i < size; i++)
        reach.steps[i] = UNREACHED;

    TerrainSet ways_out = terrains_leading_out();
    Queue queue = {.cells = memory_resize(NULL, size, sizeof(Point)), .size = size};
    queue_add(&queue, start, false);
    reach.steps[grid_index(grid, start)] = 0;
    while (queue.waiting > 0) {
        Point from = queue_take(&queue);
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
            if (!terrain_info(terrain)->ends_floor && terrain_in(open, terrain))
                queue_add(&queue, to, !counts);
        }
    }
    free(queue.cells);
    return reach;
}

Reach reach_measure(const Grid *grid, Point start, TerrainSet open) {
    return reach_count(grid, start, open, ~(TerrainSet)0);
}

void reach_free(Reach *reach) {
    free(reach->steps);
    *reach = (Reach){0};
}
