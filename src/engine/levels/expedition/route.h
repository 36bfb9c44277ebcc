/* Where the hero starts and leaves, and the proof that the ground between keeps its promises. */
#pragma once

#include "engine/levels/expedition/site.h"

/* Lists the site's ground, places the start and the stairs far apart, and measures from both. */
bool route_plan(Site *site);
/* Whether safe ground, with the key, leads to or beside every cell that can be walked on, so that
 * nothing can strand the hero; and to the stairs, clear of every monster that never moves. */
bool route_is_sound(const Site *site);
