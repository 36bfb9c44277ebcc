/* Expedition: the deeds with which the hero's effects answer an occasion. */
#pragma once

#include "engine/rules/world.h"

/* `monster` is the one that had a part in it, alive or not; or NULL. */
void effects_fire(World *world, When when, Monster *monster);
