/* The outcome of the previewed command, on the map. Fighters stay where they are; a ghost shows
 * where each will be. Without a preview these draw nothing. */
#pragma once

#include "ui/scene/picture.h"

/* On the canvas, under the creatures. */
void outcome_draw(const Picture *picture);
/* On the screen, at the edges of cells. */
void outcome_label(const Picture *picture);
