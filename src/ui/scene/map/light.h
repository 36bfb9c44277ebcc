/* Lights the ground: warm round the lantern and fires, dim and cool where it is only remembered,
 * violet where only the reveal shows it, and fading to the dark where nothing is known. */
#pragma once

#include "ui/scene/picture.h"

/* Draws every cell of the canvas, lit. */
void light_draw_ground(const Picture *picture);
/* For something that lies on the cell. It stays brighter than the ground, to stand out. */
Brush light_brush(const View *view, Point cell);
