/* The side panel's list of the monsters in sight: those about to attack, then the nearest. */
#pragma once

#include "ui/scene/picture.h"

/* Returns the room that is left under it. */
Rect roster_draw(const Picture *picture, Rect room);
