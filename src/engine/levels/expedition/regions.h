/* The three regions' generators. Each finds a place for every area that has a drawing, adds areas
 * of its own, and digs and dresses them. False means that this try came out badly. */
#pragma once

#include "engine/levels/expedition/site.h"

/* Rooms that grow out of each other, with doors, arches and short hallways. */
bool galleries_dig(Site *site);
/* Natural chambers joined by winding tunnels. */
bool roots_dig(Site *site);
/* Dry landings and causeways in flooded halls of pillars. */
bool cistern_dig(Site *site);
