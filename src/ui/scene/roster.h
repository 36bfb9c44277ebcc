/* The side panel's list: the monsters in sight, nearest first, or else a key to the map. */
#pragma once

#include "ui/scene/frame.h"

void roster_draw(const Frame *frame, Rect room);
