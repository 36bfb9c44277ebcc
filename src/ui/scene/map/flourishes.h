/* Draws the flourishes that the motion's script has playing just now. */
#pragma once

#include "ui/scene/picture.h"

/* On the canvas. */
void flourishes_draw(const Picture *picture);
/* On the screen: the numbers that float up. */
void flourishes_label(const Picture *picture);
