/* Cavern: a whole fight with a group of enemies, until one side is dead. */
#pragma once

#include "engine/rules/world.h"

void ambush_fight(World *world);
