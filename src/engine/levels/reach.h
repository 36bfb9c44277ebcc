/* How far each cell of a level is from a starting cell. A Reach owns its array until reach_free. */
#pragma once

#include "engine/grid/grid.h"

/* One bit for each Terrain. */
typedef uint64_t TerrainSet;
#define TERRAIN_BIT(terrain) ((TerrainSet)1 << (unsigned)(terrain))

enum { UNREACHED = -1 };

typedef struct {
    int width, height;
    int *steps;
} Reach;

static inline bool terrain_in(TerrainSet set, Terrain terrain) {
    return (set & TERRAIN_BIT(terrain)) != 0;
}

TerrainSet terrains_walkable(void);
/* Stairs, sealed or not, and a cavern's exit. */
TerrainSet terrains_leading_out(void);

/* Walks over `open` terrain. A way out is reached, but crossed only if it is sealed and `open`. */
Reach reach_measure(const Grid *grid, Point start, TerrainSet open);
/* The same, but only a step onto `counted` terrain counts. */
Reach reach_count(const Grid *grid, Point start, TerrainSet open, TerrainSet counted);
void reach_free(Reach *reach);

static inline int reach_steps(const Reach *reach, Point at) {
    bool inside = rect_contains((Rect){0, 0, reach->width, reach->height}, at);
    return inside ? reach->steps[at.y * reach->width + at.x] : UNREACHED;
}
