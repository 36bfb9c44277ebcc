/* Expedition: each monster picks its next move, turns to face it, and shows it. */
#pragma once

#include "engine/rules/world.h"

void monsters_plan(World *world);
