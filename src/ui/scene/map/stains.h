/* Draws the traces of old fights. They have no outline and no colour of their own, so that none is
 * taken for an item or a hazard. */
#pragma once

#include "ui/scene/picture.h"

/* On the canvas, over the lit ground. */
void stains_draw(const Picture *picture);
