/* The notes that lie over the map: warnings and badges at its head, the lesson and the prompt at
 * its foot, and a description in a corner. Areas are in units. */
#pragma once

#include "engine/describe.h"
#include "ui/scene/picture.h"

/* The part of `map` that is clear of the cards that stay: the lesson and the reveal's badge. */
Rect cards_clear_area(const Picture *picture, Rect map);
/* Draws all but the description, and returns the part of `map` that they leave free. */
Rect cards_draw_notices(const Picture *picture, Rect map);
/* In a corner of `room`, away from `subject`, which is in pixels. */
void cards_draw_description(const Picture *picture, Rect room, const Description *description,
                            Rect subject);
