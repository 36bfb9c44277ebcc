/* Putting the hero on a new floor. */
#pragma once

#include "engine/levels/level.h"
#include "engine/rules/state.h"

/* Replaces the game's floor, taking over the level's memory and leaving it empty. */
void floor_enter(Game *game, Level *level, bool classic_stats);
