#include "engine/grid/flood.h"

#include <string.h>

static uint8_t *steps_at(Flood *flood, Point at) {
    return &flood
                ->steps[at.y - flood->origin.y + FLOOD_RANGE][at.x - flood->origin.x + FLOOD_RANGE];
}

static void add_found(Flood *flood, Point at, int steps) {
    *steps_at(flood, at) = (uint8_t)steps;
    flood->found[flood->found_count++] = at;
}

void flood_start(Flood *flood, const Grid *grid, Point origin, Passable *passable) {
    flood->grid = grid;
    flood->passable = passable;
    flood->origin = origin;
    flood->found_count = flood->visited_count = 0;
    memset(flood->steps, FLOOD_FAR, sizeof flood->steps);
    add_found(flood, origin, 0);
}

bool flood_next(Flood *flood, Point *at) {
    if (flood->visited_count == flood->found_count)
        return false;
    *at = flood->found[flood->visited_count++];
    int steps = *steps_at(flood, *at);
    for (Direction way = NORTH; steps < FLOOD_RANGE && way < DIRECTION_COUNT; way++) {
        Point next = point_step(*at, way);
        if (*steps_at(flood, next) == FLOOD_FAR && flood->passable(grid_terrain(flood->grid, next)))
            add_found(flood, next, steps + 1);
    }
    return true;
}

int flood_steps(Flood *flood, Point at) {
    if (point_distance(at, flood->origin) > FLOOD_RANGE)
        return FLOOD_FAR;
    Point visited;
    bool may_be_found = flood->passable(grid_terrain(flood->grid, at));
    while (may_be_found && *steps_at(flood, at) == FLOOD_FAR)
        may_be_found = flood_next(flood, &visited);
    return *steps_at(flood, at);
}
