/* The level as a colour for each cell: the minimap, and the whole of a level that is too large for
 * sprites. */
#pragma once

#include "ui/scene/picture.h"

/* Draws `cells` through the picture's camera, and marks the hero, the monsters and the way out. */
void overview_draw(const Picture *picture, Rect cells);
/* `area` is in units. It shows all of the level, or else the part round the hero. */
void overview_draw_minimap(const Picture *picture, Rect area);
/* A frame round one cell that is easy to find, however small the cells are. */
void overview_mark(const Picture *picture, Point cell, Colour colour);
