/* The caller's buttons, made for a finger: a few in a corner, and the commands under the thumb. */
#pragma once

#include "ui/scene/picture.h"

/* Of a row of buttons with icons over their labels. */
int deck_line_height(const Picture *picture);
int deck_corner_width(const Picture *picture);
void deck_draw_corner(const Picture *picture, Rect area);
/* They share out the area, in a row or else in a column. */
void deck_draw_commands(const Picture *picture, Rect area, bool in_row);
