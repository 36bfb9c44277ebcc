/* The side panel: gauges, counters, the bag, the monsters in sight and the minimap. */
#pragma once

#include "ui/scene/picture.h"

enum { SIDEBAR_WIDTH = 129 };

/* Returns the bag slot under the pointer, or -1. */
int sidebar_draw(const Picture *picture, Rect area);
