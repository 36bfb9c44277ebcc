/* The monsters in sight, the most pressing first, and then the items and landmarks. Each is a
 * target that stands for its cell. Monsters for whom there is no room share one, as faces. */
#pragma once

#include "ui/scene/picture.h"

enum { SIGHTS_STRIP_HEIGHT = 3 * LINE_HEIGHT + 2 };

/* An empty area draws nothing. */
void sights_draw_strip(const Picture *picture, Rect area);
void sights_draw_column(const Picture *picture, Rect area);
