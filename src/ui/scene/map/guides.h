/* What the player has asked to see on the map: the cursor, a patrol's round, an item's aim, the
 * way to a cell, and the hint. */
#pragma once

#include "ui/scene/picture.h"

/* On the canvas, under and over the creatures. */
void guides_draw_under(const Picture *picture);
void guides_draw_over(const Picture *picture);
/* On the screen. */
void guides_label(const Picture *picture);
