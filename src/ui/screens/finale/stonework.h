/* The stonework of the ending's well: a tier of flights for each region, between stepped banks. */
#pragma once

#include "ui/screens/finale/shot.h"

/* The far wall, which is dark until the lantern or the water comes to it. */
void stonework_draw_wall(const Shot *shot);
/* They burn under water too. */
void stonework_draw_lamps(const Shot *shot);
/* The ground on each side and below, cut through. It hides whatever was drawn there. */
void stonework_draw_banks(const Shot *shot);
/* How far the well reaches each way from its middle, at that depth. */
int stonework_reach(int depth);
