/* The side panel: gauges, counters, the bag, the monsters in sight and the minimap. */
#pragma once

#include "engine/describe.h"
#include "ui/scene/picture.h"

enum { SIDEBAR_WIDTH = 129 };

/* Describes what the pointer is on; the title is empty if that is nothing. */
Description sidebar_draw(const Picture *picture, Rect area);
