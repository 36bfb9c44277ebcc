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
/* Digs between the middles of neighbouring areas. False if the links make no loop. */
bool network_link(Site *site, LinkDigger dig);
