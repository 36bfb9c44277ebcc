/* The side panel's list of the monsters in sight: those about to attack, then the nearest. */
#pragma once

#include "ui/scene/frame.h"

/* Returns the room that is left under it. */
Rect roster_draw(const Frame *frame, Rect room);
