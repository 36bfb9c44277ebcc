/* What it costs an Expedition bot to cross the floor that it knows. */
#pragma once

#include "bot/expedition/situation.h"

/* More than any way that leaves them out, since a route cannot go on beyond the stairs. */
enum { STAIRS_PRICE = 1000000 };

/* Of the ground alone, beyond the turn's food: wading, harm, and what a step there would waste. */
int route_ground_price(const Situation *now, Point to);
/* Starts the mind's search outward from the hero. */
void route_search(const Situation *now);
/* Searches from `goal` until the cells within `margin` of the hero's price are reached. */
void route_search_back(const Situation *now, Point goal, int margin);
/* Whether stepping there means clearing the way first. */
bool route_needs_digging(const View *view, Point to);
