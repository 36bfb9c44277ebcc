#include "engine/grid/sight.h"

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
    Points *seen; /* NULL when only `sought` matters */
    Point sought;
    bool found;
} Quarter;

static int divide_rounding_down(int top, int bottom) {
    return (top >= 0 ? top : top - bottom + 1) / bottom;
}

static bool is_within(int radius, int row, int column) {
    return row * row + column * column <= radius * (radius + 1);
}

static Point cell_of(const Quarter *quarter, int row, int column) {
    return (Point){quarter->eye.x + row * quarter->ahead.x + column * quarter->across.x,
                   quarter->eye.y + row * quarter->ahead.y + column * quarter->across.y};
}

static void see_cell(Quarter *quarter, Point at, int row, int column) {
    if (!quarter->seen)
        quarter->found |= point_equal(at, quarter->sought);
    else if (is_within(quarter->radius, row, column) && grid_contains(quarter->grid, at))
        ARRAY_PUSH(*quarter->seen, at);
}

static void scan_row(Quarter *quarter, int row, Slope left, Slope right) {
    if (row > quarter->radius)
        return;
    int first = divide_rounding_down(2 * row * left.across + left.ahead, 2 * left.ahead);
    int last = -divide_rounding_down(right.ahead - 2 * row * right.across, 2 * right.ahead);
    const Grid grid = *quarter->grid;
    const Point across = quarter->across;
    Point at = cell_of(quarter, row, first);
    bool was_open = false;
    for (int column = first; column <= last; column++, at.x += across.x, at.y += across.y) {
        bool open = !blocks_sight(grid_get(&grid, at));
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

static Quarter quarter_of(const Grid *grid, Point eye, Direction way, int radius) {
    return (Quarter){.grid = grid,
                     .eye = eye,
                     .ahead = point_step((Point){0, 0}, way),
                     .across = point_step((Point){0, 0}, direction_right(way)),
                     .radius = radius};
}

static void scan(Quarter *quarter) {
    scan_row(quarter, 1, (Slope){-1, 1}, (Slope){1, 1});
}

void sight_lines(const Grid *grid, Point eye, int radius, Points *seen) {
    ARRAY_PUSH(*seen, eye);
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Quarter quarter = quarter_of(grid, eye, way, radius);
        quarter.seen = seen;
        scan(&quarter);
    }
}

/* Where the line to the middle of a cell runs exactly between two others, it takes the one on the
 * side that `lean` says: 0 or 1. */
static bool line_is_clear(const Quarter *quarter, int rows, int columns, int lean) {
    for (int row = 1; row < rows; row++) {
        int column = divide_rounding_down(2 * row * columns + rows - lean, 2 * rows);
        if (blocks_sight(grid_get(quarter->grid, cell_of(quarter, row, column))))
            return false;
    }
    return true;
}

static bool quarter_reaches(const Grid *grid, Point eye, Direction way, Point target) {
    Quarter quarter = quarter_of(grid, eye, way, 0);
    Point gap = {target.x - eye.x, target.y - eye.y};
    int rows = gap.x * quarter.ahead.x + gap.y * quarter.ahead.y;
    int columns = gap.x * quarter.across.x + gap.y * quarter.across.y;
    if (rows < abs(columns))
        return false;
    if (line_is_clear(&quarter, rows, columns, 0) || line_is_clear(&quarter, rows, columns, 1))
        return true;
    if (!blocks_sight(grid_get(grid, target)))
        return false;
    /* Any part of what blocks sight is enough. */
    quarter.radius = rows;
    quarter.sought = target;
    scan(&quarter);
    return quarter.found;
}

bool sight_reaches(const Grid *grid, Point eye, int radius, Point target) {
    if (!is_within(radius, target.y - eye.y, target.x - eye.x) || !grid_contains(grid, target))
        return false;
    return quarter_reaches(grid, eye, target.x < eye.x ? WEST : EAST, target) ||
           quarter_reaches(grid, eye, target.y < eye.y ? NORTH : SOUTH, target);
}
