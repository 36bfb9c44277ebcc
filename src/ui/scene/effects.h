/* Draws the effects that the motion's script has playing just now. */
#pragma once

#include "ui/scene/frame.h"

/* On the canvas. */
void effects_draw(const Frame *frame);
/* On the screen: the numbers that float up. */
void effects_label(const Frame *frame);
