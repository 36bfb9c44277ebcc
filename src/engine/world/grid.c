#include "engine/world/grid.h"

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

void grid_assign(Grid *to, const Grid *from) {
    if (!to->cells || cell_count(to) != cell_count(from))
        to->cells = memory_resize(to->cells, cell_count(from), sizeof(Cell));
    to->width = from->width;
    to->height = from->height;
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
