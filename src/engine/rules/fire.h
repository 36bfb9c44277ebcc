/* Expedition: fire. It burns first and spreads after, so that new flames show for a turn before
 * they hurt. */
#pragma once

#include "engine/rules/world.h"

/* Whether a flame thrown there would take. */
bool fire_can_light(const World *world, Point at);
void fire_light(World *world, Point at);
/* Takes it off the list; the caller gives its cell other terrain. */
void fire_put_out(World *world, Point at);
/* The part of a turn that fire and vents play. */
void fire_burn(World *world);
