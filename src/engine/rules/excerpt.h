/* Part of a World as a World of its own, at a cost that does not grow with the monsters outside. */
#pragma once

#include "engine/rules/world.h"

/* Fills `to`, which is zeroed or in use. Its cells count from the corner of `area`, and its
 * monsters show no move. */
void world_excerpt(World *to, const World *from, Rect area);
