#include "engine/world/sight.h"

static bool blocks_sight(Cell cell) {
    return terrain_info((Terrain)cell.terrain)->opaque ||
           (cell.terrain == TERRAIN_DOOR && cell.occupant == 0);
}

void sight_rect(Rect rect, Points *seen) {
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            ARRAY_PUSH(*seen, (Point){x, y});
}

static void see_neighbours(const Grid *grid, Point from, Points *seen) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (grid_contains(grid, point_step(from, way)))
            ARRAY_PUSH(*seen, point_step(from, way));
}

void sight_steps(const Grid *grid, Point eye, int steps, Points *seen) {
    int next = seen->count;
    ARRAY_PUSH(*seen, eye);
    for (int step = 0; step < steps; step++) {
        for (int end = seen->count; next < end; next++) {
            Point at = seen->items[next];
            if (step == 0 || !blocks_sight(grid_get(grid, at)))
                see_neighbours(grid, at, seen);
        }
    }
}

/* Symmetric shadowcasting, a quarter of the circle at a time, with slopes as exact fractions. */
typedef struct {
    int across, ahead;
} Slope;

typedef struct {
    const Grid *grid;
    Point eye;
    Point ahead, across; /* unit steps */
    int radius;
    Points *seen;
} Quarter;

static int divide_rounding_down(int top, int bottom) {
    return (top >= 0 ? top : top - bottom + 1) / bottom;
}

static void see_cell(const Quarter *quarter, Point at, int row, int column) {
    if (row * row + column * column <= quarter->radius * (quarter->radius + 1) &&
        grid_contains(quarter->grid, at))
        ARRAY_PUSH(*quarter->seen, at);
}

static void scan_row(const Quarter *quarter, int row, Slope left, Slope right) {
    if (row > quarter->radius)
        return;
    int first = divide_rounding_down(2 * row * left.across + left.ahead, 2 * left.ahead);
    int last = -divide_rounding_down(right.ahead - 2 * row * right.across, 2 * right.ahead);
    bool was_open = false;
    for (int column = first; column <= last; column++) {
        Point at = {quarter->eye.x + row * quarter->ahead.x + column * quarter->across.x,
                    quarter->eye.y + row * quarter->ahead.y + column * quarter->across.y};
        bool open = !blocks_sight(grid_get(quarter->grid, at));
        if (!open || (column * left.ahead >= row * left.across &&
                      column * right.ahead <= row * right.across))
            see_cell(quarter, at, row, column);
        Slope edge = {2 * column - 1, 2 * row};
        if (open && !was_open && column > first)
            left = edge;
        if (!open && was_open)
            scan_row(quarter, row + 1, left, edge);
        was_open = open;
    }
    if (was_open)
        scan_row(quarter, row + 1, left, right);
}

void sight_lines(const Grid *grid, Point eye, int radius, Points *seen) {
    ARRAY_PUSH(*seen, eye);
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Quarter quarter = {.grid = grid,
                           .eye = eye,
                           .ahead = point_step((Point){0, 0}, way),
                           .across = point_step((Point){0, 0}, direction_right(way)),
                           .radius = radius,
                           .seen = seen};
        scan_row(&quarter, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}
