/* The card over the map while a guardian is in sight: its name and its health. On the turn of its
 * entrance the card is large. */
#pragma once

#include "ui/scene/picture.h"

/* Cuts its band off the head of `room`, or off the foot if it would hide a fighter there. */
void guardian_draw_card(const Picture *picture, Rect *room);
