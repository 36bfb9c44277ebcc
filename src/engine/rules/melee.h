/* Expedition: the hero's blows. Facing decides whether one lands, and the weapon what it does. */
#pragma once

#include "engine/rules/state.h"

/* The monster that walking that way would strike, or NULL. */
Monster *melee_target(const Game *game, Direction way);
/* Whether that blow is decided by a roll. */
bool melee_is_gamble(const Game *game, Direction way);
void melee_strike(Game *game, Monster *target, Direction way, int roll);
/* What the weapon does by itself after a step. */
void melee_follow_step(Game *game, Direction way);
