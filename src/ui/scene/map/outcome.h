/* The outcome of the previewed command, on the map. Fighters stay where they are; a ghost shows
 * where each will be. Without a preview these draw nothing. */
#pragma once

#include "ui/scene/picture.h"

/* NULL if there is no preview, or it leaves that monster as it is. */
const Fate *outcome_fate_of(const Picture *picture, int monster_id);

/* On the canvas, under the creatures. */
void outcome_draw(const Picture *picture);
/* On the screen, at the edges of cells. */
void outcome_label(const Picture *picture);
