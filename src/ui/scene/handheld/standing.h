/* How the hero stands: the goal, gauges, counters and blessings. All of it is one target, which
 * asks for the same in words. */
#pragma once

#include "ui/scene/picture.h"

/* Across the top of the window. The gauges share its first `head_height` with the corner. */
int standing_strip_height(const Picture *picture, int width, int head_height);
void standing_draw_strip(const Picture *picture, Rect area, Rect corner);
/* Down the side. Returns what is left of `area`. */
Rect standing_draw_column(const Picture *picture, Rect area);
