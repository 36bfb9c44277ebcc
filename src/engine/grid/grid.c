#include "engine/grid/grid.h"

#include "base/memory.h"

#include <string.h>

static size_t cell_count(const Grid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

Grid grid_create(int width, int height, Terrain fill) {
    Grid grid = {.width = width, .height = height};
    grid.cells = memory_zeroed(cell_count(&grid), sizeof(Cell));
    for (size_t i = 0; fill != TERRAIN_ROCK && i < cell_count(&grid); i++)
        grid.cells[i].terrain = (uint8_t)fill;
    return grid;
}

void grid_resize(Grid *grid, int width, int height) {
    size_t before = grid->cells ? cell_count(grid) : 0;
    grid->width = width;
    grid->height = height;
    if (cell_count(grid) != before)
        grid->cells = memory_resize(grid->cells, cell_count(grid), sizeof(Cell));
}

void grid_assign(Grid *to, const Grid *from) {
    grid_resize(to, from->width, from->height);
    memcpy(to->cells, from->cells, cell_count(from) * sizeof(Cell));
}

void grid_free(Grid *grid) {
    free(grid->cells);
    ARRAY_FREE(grid->edits);
    *grid = (Grid){0};
}

void grid_undo(Grid *grid) {
    while (grid->edits.count > 0) {
        CellEdit edit = grid->edits.items[--grid->edits.count];
        *grid_cell(grid, edit.at) = edit.before;
    }
}
