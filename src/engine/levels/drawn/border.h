/* Warns of a box that is drawn in another game's wall, such as '#' or 'w'. It is not redrawn, since
 * a ring of hallway can be meant. */
#pragma once

#include "engine/levels/drawn/rows.h"

void border_check(const Rows *rows, Legend *legend, Report *report);
