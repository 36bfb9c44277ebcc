/* The d10 gamble, and Rooms' fights. */
#pragma once

#include "engine/rules/world.h"

enum { LOWEST_ROLL = 1, HIGHEST_ROLL = 10 };

int combat_roll(World *world);
/* The best that the die can do, which in a game without luck is its worst. */
static inline int combat_best_roll(const World *world) {
    return world->rules.no_luck ? LOWEST_ROLL : HIGHEST_ROLL;
}

bool combat_blow_lands(const Monster *monster, int roll);
/* How often it does, with `luck` added to the roll. */
int combat_hit_percent(const Monster *monster, int luck);

/* Rooms: the hero walks into a monster. */
void combat_duel(World *world, Monster *monster, int roll);
