/* Scatters a floor's areas and says which to join, for the regions that have no rooms. */
#pragma once

#include "engine/levels/expedition/site.h"

typedef struct {
    Range width, height;
    int gap; /* the fewest cells between two areas */
} Scatter;

typedef void (*LinkDigger)(Site *site, Point from, Point to);

/* False if they did not all fit. */
bool network_scatter(Site *site, const Scatter *scatter);
/* Digs between the middles of neighbouring areas. */
void network_link(Site *site, LinkDigger dig);
/* Whether what is dug goes right round a good mass of rock, so that there are two ways to choose.
 */
bool network_has_loop(const Site *site);
