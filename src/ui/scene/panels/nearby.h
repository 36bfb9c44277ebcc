/* The card that tells of the choices within reach: an altar's blessings, wares, the priest's
 * exchanges and labelled stairs. */
#pragma once

#include "ui/scene/panels/cards.h"

/* Draws nothing if there are none. */
void nearby_draw(const Picture *picture, Corners *corners);
