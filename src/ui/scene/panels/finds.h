/* The side panel's list of the items and landmarks in sight and of any stairs close by, nearest
 * first. */
#pragma once

#include "ui/scene/picture.h"

/* As many as fit. */
void finds_draw(const Picture *picture, Rect room);
/* The room that it takes to list all that is for sale close by. */
int finds_wares_height(const View *view);
