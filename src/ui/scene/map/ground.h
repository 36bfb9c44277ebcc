/* The level itself on the canvas: floors, joined walls and terrain, before any light. */
#pragma once

#include "ui/scene/picture.h"

void ground_draw_cell(const Picture *picture, Point cell);
