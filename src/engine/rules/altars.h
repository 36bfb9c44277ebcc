/* The Deep Well: altars, each cell of which offers a blessing. */
#pragma once

#include "engine/rules/world.h"

/* Gives each altar cell of a new floor its offer, to suit the blessings that the hero holds. */
void altar_stock(World *world, Rng *rng);
/* Takes the offer under the hero, and ends the others. */
void altar_take(World *world);
