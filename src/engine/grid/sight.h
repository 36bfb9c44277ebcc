/* Three ways of seeing. Each adds the cells in sight to `seen`, some perhaps twice. */
#pragma once

#include "engine/grid/grid.h"

void sight_rect(Rect rect, Points *seen);
/* What lies within `steps` steps, round corners but not through walls or doors. */
void sight_steps(const Grid *grid, Point eye, int steps, Points *seen);
/* Straight lines within `radius`. It is mutual: whoever is seen could see the eye. A door blocks it
 * unless someone stands there. */
void sight_lines(const Grid *grid, Point eye, int radius, Points *seen);
/* Whether sight_lines would give that one cell, at a fraction of the cost. */
bool sight_reaches(const Grid *grid, Point eye, int radius, Point target);
