/* The side panel's key to the marks that are on the map just now. */
#pragma once

#include "ui/scene/picture.h"

/* At the foot of `room`: as many rows as fit, the most urgent first. Returns the room above. */
Rect legend_draw(const Picture *picture, Rect room);
