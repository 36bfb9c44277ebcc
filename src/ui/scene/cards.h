/* The notes that lie over the map: warnings and badges at its head, the lesson and the prompt at
 * its foot, and a description in a corner. Areas are in units. */
#pragma once

#include "engine/describe.h"
#include "ui/scene/frame.h"

/* How much of the map's foot the tutorial's lesson takes, so that the camera can keep clear. */
int cards_lesson_height(const Frame *frame, int map_width);
/* Draws all but the description, and returns the part of `map` that they leave free. */
Rect cards_draw_notices(const Frame *frame, Rect map);
/* In a corner of `room`, away from `subject`, which is in pixels. */
void cards_draw_description(const Frame *frame, Rect room, const Description *description,
                            Rect subject);
