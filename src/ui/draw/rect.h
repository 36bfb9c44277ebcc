/* Rectangle arithmetic for laying out a screen. */
#pragma once

#include "engine/grid/point.h"

static inline Rect rect_inset(Rect area, int margin) {
    return (Rect){area.x + margin, area.y + margin, area.width - 2 * margin,
                  area.height - 2 * margin};
}

static inline Rect rect_centred(Rect area, int width, int height) {
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

static inline Point rect_corner(Rect area) {
    return (Point){area.x, area.y};
}

static inline Point rect_centre(Rect area) {
    return (Point){area.x + area.width / 2, area.y + area.height / 2};
}

static inline bool rect_overlaps(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline bool rect_encloses(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

/* Each of these takes a strip off one side of `area`, and returns the strip. */

static inline Rect rect_cut_top(Rect *area, int height) {
    area->y += height;
    area->height -= height;
    return (Rect){area->x, area->y - height, area->width, height};
}

static inline Rect rect_cut_bottom(Rect *area, int height) {
    area->height -= height;
    return (Rect){area->x, area->y + area->height, area->width, height};
}

static inline Rect rect_cut_left(Rect *area, int width) {
    area->x += width;
    area->width -= width;
    return (Rect){area->x - width, area->y, width, area->height};
}

static inline Rect rect_cut_right(Rect *area, int width) {
    area->width -= width;
    return (Rect){area->x + area->width, area->y, width, area->height};
}
