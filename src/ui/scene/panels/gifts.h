/* The side panel's part for a hero of the Deep Well: the move, the blessings, what those have
 * granted, and the water level. */
#pragma once

#include "engine/describe.h"
#include "ui/scene/picture.h"

/* Cuts its rows off the top of `room`. Blessings' names are shortened if they would leave less
 * than `spare` of it. What the pointer is on is described in `pointed`. */
void gifts_draw(const Picture *picture, Rect *room, int spare, Description *pointed);
/* Its icons and its name, in one row. */
void gifts_draw_blessing(const Picture *picture, Rect row, Blessing blessing, Colour colour);
bool gifts_are_any(const View *view);

/* Its parts, for a phone: the water and the boons, and the blessings in a column or in one row. */
void gifts_draw_amounts(const Picture *picture, Rect row);
void gifts_draw_blessings(const Picture *picture, Rect *room, int spare);
void gifts_draw_blessing_row(const Picture *picture, Rect row);
