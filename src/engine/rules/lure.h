/* Expedition: the thrown lure, which draws monsters while it lies ringing. */
#pragma once

#include "engine/rules/state.h"

/* It silences any other. */
void lure_set(Game *game, Point at, int turns);
bool lure_is_ringing(const Game *game);
/* Its part of a turn. */
void lure_wind_down(Game *game);
