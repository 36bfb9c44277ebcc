/* Walking distances round one cell, found nearest first and only as far as they are asked for. Its
 * cost does not depend on the size of the map. It borrows the grid and allocates nothing. */
#pragma once

#include "engine/grid/grid.h"

enum {
    FLOOD_RANGE = 14,
    FLOOD_SIDE = 2 * FLOOD_RANGE + 1,
    FLOOD_FAR = 255, /* the distance of what is out of range or walled off */
};

typedef bool Passable(Terrain terrain);

typedef struct {
    const Grid *grid;
    Passable *passable;
    Point origin;
    uint8_t steps[FLOOD_SIDE][FLOOD_SIDE];
    Point found[2 * FLOOD_RANGE * (FLOOD_RANGE + 1) + 1];
    int found_count;
    int visited_count;
} Flood;

/* The origin itself need not be passable. */
void flood_start(Flood *flood, const Grid *grid, Point origin, Passable *passable);
/* Gives the next nearest cell, the origin first; false when none is left. */
bool flood_next(Flood *flood, Point *at);
int flood_steps(Flood *flood, Point at);
