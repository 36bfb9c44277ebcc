/* The map's part of the screen: puts its layers together, through whichever lens the camera has. */
#pragma once

#include "ui/scene/picture.h"

/* It may spill a little past any side of the camera's area, so the bars and the panel are drawn
 * after it. */
void map_draw(const Picture *picture);
