/* Expedition: each monster picks its next move, turns to face it, and shows it. */
#pragma once

#include "engine/rules/state.h"

enum { LANTERN_RADIUS = 7 };

/* The hero's sight must be current: a monster sees the hero when the hero sees it. */
void monsters_plan(Game *game);
