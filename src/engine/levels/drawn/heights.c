#include "engine/levels/drawn/heights.h"

#include "base/number.h"
#include "engine/grid/rects.h"
#include "engine/levels/drawn/sheet.h"

static int depth_of(Terrain terrain) {
    return terrain == TERRAIN_DEEP_WATER ? 2 : terrain == TERRAIN_WATER;
}

static bool comes_with_windlass(const Level *level) {
    for (int i = 0; i < level->outset.bag_count; i++)
        if (level->outset.bag[i].kind == ITEM_WINDLASS)
            return true;
    for (int i = 0; i < level->spawns.count; i++)
        if (level->spawns.items[i].carries.kind == ITEM_WINDLASS)
            return true;
    return false;
}

/* The water that is drawn lies in basins, and the rest stays dry. A map with no water, or nothing
 * to move it, is left flat unless it has been given a level. */
static void sink_basins(Level *level, Override water) {
    Grid *grid = &level->grid;
    bool has_wheel = comes_with_windlass(level);
    int deepest = 0;
    FOR_EACH_CELL (at, grid_whole(grid)) {
        has_wheel = has_wheel || terrain_moves_water(grid_terrain(grid, at)) ||
                    grid_get(grid, at).item == ITEM_WINDLASS;
        deepest = max_of(deepest, depth_of(grid_terrain(grid, at)));
    }
    if (!water.given && (!has_wheel || deepest == 0))
        return;
    level->water = water.given ? water.value : deepest;
    FOR_EACH_CELL (at, grid_whole(grid)) {
        int depth = depth_of(grid_terrain(grid, at));
        grid_cell(grid, at)->height =
            (uint8_t)(depth > 0 ? max_of(level->water - depth, 0) : HIGHEST_GROUND);
    }
}

static void read_row(Scanner row, int y, Grid *grid, Report *report) {
    for (Point at = {0, y}; scanner_skip_among(&row, " " SHEET_SEPARATORS), !scanner_done(&row);
         at.x++) {
        Scanner cell = row;
        uint32_t digit = scanner_take(&row);
        cell.end = row.at;
        if (digit < '0' || digit > '0' + HIGHEST_GROUND) {
            report_error(report, cell.place, "a height is 0, 1 or 2, not \"%s\"",
                         report_quote(cell).text);
            return;
        }
        if (!grid_contains(grid, at)) {
            report_warning(report, cell.place, "these heights lie outside the map; left out");
            return;
        }
        grid_cell(grid, at)->height = (uint8_t)(digit - '0');
    }
}

static void lay_terraces(const Heights *heights, Level *level, Report *report) {
    Grid *grid = &level->grid;
    FOR_EACH_CELL (at, grid_whole(grid))
        grid_cell(grid, at)->height = HIGHEST_GROUND;
    for (int y = 0; y < heights->rows.count; y++)
        read_row(heights->rows.items[y], y, grid, report);
    if (heights->rows.count < grid->height)
        report_warning(report, heights->rows.items[heights->rows.count - 1].place,
                       "the map has %d rows, and the heights end at row %d; the rest are at 2",
                       grid->height, heights->rows.count);
    level->water = heights->water.value;
    FOR_EACH_CELL (at, grid_whole(grid)) {
        Cell *cell = grid_cell(grid, at);
        cell->terrain = (uint8_t)terrain_after_water(cell->terrain, cell->height, 0, level->water);
    }
}

void heights_apply(const Heights *heights, Level *level, Report *report) {
    level->deep = level->deep || heights->rows.count > 0 || heights->water.given;
    if (heights->rows.count > 0)
        lay_terraces(heights, level, report);
    else
        sink_basins(level, heights->water);
}

void heights_free(Heights *heights) {
    ARRAY_FREE(heights->rows);
}
