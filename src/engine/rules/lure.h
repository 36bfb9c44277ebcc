/* Expedition: the thrown lure, which draws monsters while it lies ringing. */
#pragma once

#include "engine/rules/world.h"

/* It silences any other. */
void lure_set(World *world, Point at, int turns);
bool lure_is_ringing(const World *world);
/* Whether the item there is a thrown one, and not an empty one that stairs would refill. */
bool lure_was_thrown_at(const World *world, Point at);
/* Its part of a turn. */
void lure_wind_down(World *world);
