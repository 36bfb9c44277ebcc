/* Expedition: the hero's blows. Facing decides whether one lands, and the weapon what it does. */
#pragma once

#include "engine/rules/world.h"

/* The monster that walking that way would strike, or NULL. */
Monster *melee_target(const World *world, Direction way);
/* How often a blow from the front lands on it, once it is awake. */
int melee_front_percent(const World *world, const Monster *monster);
/* Whether that blow is decided by a roll. */
bool melee_is_gamble(const World *world, Direction way);
void melee_strike(World *world, Monster *target, Direction way, int roll);
/* What the weapon does by itself after a step. */
void melee_follow_step(World *world, Direction way);
