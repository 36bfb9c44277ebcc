/* The map: one width x height array of cells. A grid owns its memory until grid_free. */
#pragma once

#include "engine/grid/point.h"
#include "engine/grid/terrain.h"

#include <stdint.h>

typedef struct {
    uint8_t terrain;  /* Terrain */
    uint8_t item;     /* ItemKind */
    uint8_t stat;     /* the item's */
    uint8_t height;   /* of its terrace */
    int32_t occupant; /* in a game: 1 + the index of the monster here, or 0 */
} Cell;

typedef struct {
    Point at;
    Cell before;
} CellEdit;

typedef struct {
    int width, height;
    Cell *cells;
    ARRAY(CellEdit) edits; /* what grid_edit changed, so that a rehearsed turn can be undone */
} Grid;

Grid grid_create(int width, int height, Terrain fill);
/* For a grid that is zeroed or in use. What its cells then hold is not defined. */
void grid_resize(Grid *grid, int width, int height);
/* Makes `to`, which is zeroed or in use, hold the same cells. */
void grid_assign(Grid *to, const Grid *from);
void grid_free(Grid *grid);

static inline bool grid_contains(const Grid *grid, Point at) {
    return at.x >= 0 && at.y >= 0 && at.x < grid->width && at.y < grid->height;
}

static inline Rect grid_whole(const Grid *grid) {
    return (Rect){0, 0, grid->width, grid->height};
}

static inline int grid_index(const Grid *grid, Point at) {
    return at.y * grid->width + at.x;
}

/* Beyond the edge there is empty rock. */
static inline Cell grid_get(const Grid *grid, Point at) {
    return grid_contains(grid, at) ? grid->cells[grid_index(grid, at)] : (Cell){0};
}

static inline Terrain grid_terrain(const Grid *grid, Point at) {
    return (Terrain)grid_get(grid, at).terrain;
}

static inline bool grid_walkable(const Grid *grid, Point at) {
    return terrain_info(grid_terrain(grid, at))->walkable;
}

/* For building a level: no edit is logged. `at` must be inside. */
static inline Cell *grid_cell(Grid *grid, Point at) {
    return &grid->cells[grid_index(grid, at)];
}

/* For changing a game in play: the edit is logged. `at` must be inside. */
static inline Cell *grid_edit(Grid *grid, Point at) {
    Cell *cell = grid_cell(grid, at);
    ARRAY_PUSH(grid->edits, (CellEdit){at, *cell});
    return cell;
}

/* Takes every logged edit back. */
void grid_undo(Grid *grid);
