/* The level itself on the canvas: floors, joined walls and terrain, before any light. */
#pragma once

#include "ui/scene/picture.h"

/* Whether anything is drawn for the cell. Rock is, where it is the wall of an open cell. */
bool ground_is_shown(const View *view, Point cell);
void ground_draw_cell(const Picture *picture, Point cell);
/* The frame of a terrain's loop that is due. What is only remembered does not move. */
Sprite ground_sprite(const Picture *picture, Point cell, Terrain terrain);
