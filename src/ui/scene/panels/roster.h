/* The side panel's list of the monsters in sight: those about to attack, then the nearest. In a
 * crowd the last of them are shown by their faces alone. */
#pragma once

#include "ui/scene/picture.h"

/* What it needs to tell the first `most` in full, and show the rest. */
int roster_height(const Picture *picture, int width, int most);
/* Returns the room that is left under it. */
Rect roster_draw(const Picture *picture, Rect room);
