/* Gives a drawn map the heights and the water level that its sluices and drains work on. */
#pragma once

#include "engine/levels/level.h"

/* The water that is drawn lies in basins, and the rest stays dry. A map with no water, or nothing
 * to move it, is left flat. */
void basins_sink(Level *level);
