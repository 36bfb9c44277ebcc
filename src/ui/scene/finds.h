/* The side panel's list of the items and landmarks in sight and of any stairs close by, nearest
 * first. */
#pragma once

#include "ui/scene/frame.h"

/* As many as fit. */
void finds_draw(const Frame *frame, Rect room);
