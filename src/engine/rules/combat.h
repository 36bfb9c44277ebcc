/* The d10 gamble, and Rooms' fights. */
#pragma once

#include "engine/rules/world.h"

enum { LOWEST_ROLL = 1, HIGHEST_ROLL = 10 };

int combat_roll(World *world);
bool combat_blow_lands(const Monster *monster, int roll);
/* How often it does, with `luck` added to the roll. */
int combat_hit_percent(const Monster *monster, int luck);

/* Rooms: the hero walks into a monster. */
void combat_duel(World *world, Monster *monster, int roll);
