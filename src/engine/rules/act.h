/* Expedition: monsters do what they showed, or less. Nothing here rolls dice or chooses. */
#pragma once

#include "engine/rules/state.h"

/* Oldest first. */
void monsters_act(Game *game);
