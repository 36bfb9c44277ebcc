/* The d10 gamble, and the fights of the two classic modes. */
#pragma once

#include "engine/rules/state.h"

enum { LOWEST_ROLL = 1, HIGHEST_ROLL = 10 };

int combat_roll(Game *game);
bool combat_blow_lands(const Monster *monster, int roll);
/* How often it does, with `luck` added to the roll. */
int combat_hit_percent(const Monster *monster, int luck);

/* Rooms: the hero walks into a monster. */
void combat_duel(Game *game, Monster *monster, int roll);
/* Cavern: a whole fight, until one side is dead. */
void combat_ambush(Game *game);
