/* Joins each kind of attack to the function that plans it. */
#pragma once

#include "engine/rules/world.h"

/* Shows the monster's own attack, or returns false when the hero is out of its reach. */
bool attack_plan(World *world, Monster *monster);
