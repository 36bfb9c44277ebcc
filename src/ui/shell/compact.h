/* Menus have two layouts. The compact one is for fingers, and for any window as narrow as a
 * phone. */
#pragma once

#include "ui/draw/painter.h"

static inline bool layout_is_compact(const Painter *painter) {
    return painter_is_touch(painter) || painter_is_narrow(painter);
}
