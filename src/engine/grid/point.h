/* Cells, the four directions and rectangles. x counts columns and y rows, from the top left. */
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    int x, y;
} Point;

/* Clockwise, so that turning is arithmetic. */
typedef enum { NORTH, EAST, SOUTH, WEST, DIRECTION_COUNT } Direction;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_ahead(Point from, Direction direction, int steps) {
    return (Point){from.x + steps * ((direction == EAST) - (direction == WEST)),
                   from.y + steps * ((direction == SOUTH) - (direction == NORTH))};
}

static inline Point point_step(Point from, Direction direction) {
    return point_ahead(from, direction, 1);
}

/* In steps, were there no walls. */
static inline int point_distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The direction that closes the wider gap; east or west on a tie. */
static inline Direction point_toward(Point from, Point to) {
    if (abs(to.x - from.x) >= abs(to.y - from.y))
        return to.x >= from.x ? EAST : WEST;
    return to.y > from.y ? SOUTH : NORTH;
}

static inline Direction direction_right(Direction direction) {
    return (Direction)((direction + 1) % DIRECTION_COUNT);
}

static inline Direction direction_opposite(Direction direction) {
    return (Direction)((direction + 2) % DIRECTION_COUNT);
}

static inline Direction direction_left(Direction direction) {
    return (Direction)((direction + 3) % DIRECTION_COUNT);
}

static inline bool rect_contains(Rect rect, Point at) {
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y &&
           at.y < rect.y + rect.height;
}

/* As counted from the rectangle's corner. */
static inline Point rect_local(Rect rect, Point at) {
    return (Point){at.x - rect.x, at.y - rect.y};
}

typedef ARRAY(Point) Points;
typedef ARRAY(Rect) Rects;
