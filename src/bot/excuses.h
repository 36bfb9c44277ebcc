/* Why a walk goes no farther, and what it leaves behind, in words for the player. */
#pragma once

#include "engine/content/view.h"

/* Names what is on that cell. False, with nothing written, if it is no obstacle. */
bool excuse_obstacle(const View *view, Point at, char text[LINE_SIZE]);
/* Adds a sentence that lists the known things still lying on the floor, if there are any. */
void excuse_leavings(const View *view, char text[LINE_SIZE]);
