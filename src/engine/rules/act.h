/* Expedition: monsters do what they showed, or less. Nothing here rolls dice or chooses. */
#pragma once

#include "engine/rules/world.h"

/* Oldest first. */
void monsters_act(World *world);
