/* The words and numbers that the map, the panel and the cards share about a place or a choice. */
#pragma once

#include "engine/content/view.h"

/* In cells, across or down: from anywhere in a market, all its stalls are this near. */
enum { MARKET_REACH = 4 };

/* Of the ware or the priest's exchange on that cell; 0 if nothing is for sale there. */
int choice_price(const View *view, Point at);
/* One word for what lies beyond those stairs. */
const char *choice_way_name(const Way *way);
/* One word for the part of the well that the hero is in. */
const char *choice_region_name(const View *view);
