/* The card that tells a previewed command's outcome: the hero's part, each monster's, the blessings
 * in the order that they fire, and the ground. */
#pragma once

#include "ui/scene/panels/cards.h"

/* There must be a preview. */
void upshot_draw(const Picture *picture, Corners *corners);
