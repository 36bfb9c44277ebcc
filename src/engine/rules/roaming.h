/* Cavern: groups of enemies that move. */
#pragma once

#include "engine/rules/world.h"

/* Each takes a step, in reading order. A turn has one fight at most, so while `fought`, or once a
 * group has reached the hero, the others hang back. */
void roaming_move_all(World *world, bool fought);
