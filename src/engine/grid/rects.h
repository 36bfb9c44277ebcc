/* The geometry of rectangles that level making needs. */
#pragma once

#include "base/number.h"
#include "engine/grid/point.h"
#include "engine/grid/rng.h"

/* Declares the Point `at` and takes it through `rect` in reading order. `rect` is evaluated often.
 */
// NOLINTBEGIN(bugprone-macro-parentheses): `at` is declared
#define FOR_EACH_CELL(at, rect)                                                                    \
    for (Point at = {(rect).x, (rect).y}; rect_contains(rect, at); at = rect_next_cell(rect, at))
// NOLINTEND(bugprone-macro-parentheses)

static inline Point rect_next_cell(Rect rect, Point at) {
    return at.x + 1 < rect.x + rect.width ? (Point){at.x + 1, at.y} : (Point){rect.x, at.y + 1};
}

static inline Rect rect_grown(Rect rect, int margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

static inline Point rect_middle(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline Point rect_last_cell(Rect rect) {
    return (Point){rect.x + rect.width - 1, rect.y + rect.height - 1};
}

static inline Point rect_random_cell(Rect rect, Rng *rng) {
    int x = rect.x + rng_range(rng, 0, rect.width - 1);
    return (Point){x, rect.y + rng_range(rng, 0, rect.height - 1)};
}

/* Where they are apart, a side is 0 or less: minus the number of cells between them. */
static inline Rect rect_overlap(Rect a, Rect b) {
    int x = max_of(a.x, b.x);
    int y = max_of(a.y, b.y);
    return (Rect){x, y, min_of(a.x + a.width, b.x + b.width) - x,
                  min_of(a.y + a.height, b.y + b.height) - y};
}

static inline bool rect_encloses(Rect outer, Rect inner) {
    return rect_contains(outer, (Point){inner.x, inner.y}) &&
           rect_contains(outer, rect_last_cell(inner));
}

/* The smallest that holds both cells. */
static inline Rect rect_spanning(Point a, Point b) {
    return (Rect){min_of(a.x, b.x), min_of(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

/* The smallest that holds the rectangle and the cell. */
static inline Rect rect_including(Rect rect, Point at) {
    Point last = rect_last_cell(rect);
    return rect_spanning((Point){min_of(rect.x, at.x), min_of(rect.y, at.y)},
                         (Point){max_of(last.x, at.x), max_of(last.y, at.y)});
}

/* One of this size beyond a side of `rect`, with a cell between them. It is centred on that side,
 * and then moved `shift` cells to the east or south. */
static inline Rect rect_beside(Rect rect, Direction way, int width, int height, int shift) {
    if (way == EAST || way == WEST)
        return (Rect){way == EAST ? rect.x + rect.width + 1 : rect.x - width - 1,
                      rect.y + (rect.height - height) / 2 + shift, width, height};
    return (Rect){rect.x + (rect.width - width) / 2 + shift,
                  way == SOUTH ? rect.y + rect.height + 1 : rect.y - height - 1, width, height};
}
