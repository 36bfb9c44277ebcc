/* The side panel's list of the items and landmarks in sight, nearest first. */
#pragma once

#include "ui/scene/frame.h"

/* As many as fit. */
void finds_draw(const Frame *frame, Rect room);
