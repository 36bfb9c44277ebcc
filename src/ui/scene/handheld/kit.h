/* The bag's slots and the potions, as a line of buttons. */
#pragma once

#include "ui/scene/picture.h"

bool kit_is_shown(const View *view);
/* They share out the area, in a row or else in a column. */
void kit_draw(const Picture *picture, Rect area, bool in_row);
