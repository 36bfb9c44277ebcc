#include "engine/world/grid.h"

#include "base/memory.h"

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

Grid grid_copy(const Grid *grid) {
    return (Grid){.width = grid->width,
                  .height = grid->height,
                  .cells = memory_duplicate(grid->cells, cell_count(grid), sizeof(Cell))};
}

void grid_free(Grid *grid) {
    free(grid->cells);
    ARRAY_FREE(grid->edits);
    *grid = (Grid){0};
}

Cell *grid_edit(Grid *grid, Point at) {
    Cell *cell = grid_cell(grid, at);
    ARRAY_PUSH(grid->edits, (CellEdit){at, *cell});
    return cell;
}

void grid_undo(Grid *grid, int edit_count) {
    while (grid->edits.count > edit_count) {
        CellEdit edit = grid->edits.items[--grid->edits.count];
        *grid_cell(grid, edit.at) = edit.before;
    }
}
