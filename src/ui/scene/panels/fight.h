/* A Cavern fight, which the engine settles at once, told blow by blow from the step's events. Times
 * are milliseconds from the step. */
#pragma once

#include "ui/scene/picture.h"

/* How long the telling takes; 0 if the last step had no fight. */
int fight_length(const View *view);
/* The view as it stood at that point of the fight, so that the bars and the panel do not give the
 * end away. It shares the arrays of `view`, and is not to be freed. */
View fight_view(const View *view, int time);
/* In `room`, which is in units. */
void fight_draw(const Picture *picture, Rect room);
