/* The last touches to a floor. */
#pragma once

#include "engine/levels/expedition/site.h"

/* Faces the rock with wall wherever it touches open ground, and trims the map to what it holds. */
void masonry_finish(Site *site);
