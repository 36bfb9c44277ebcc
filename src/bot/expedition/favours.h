/* What a bot thinks of the Deep Well's choices: blessings, and the level of the water. */
#pragma once

#include "bot/expedition/situation.h"

/* The altar cell that it would step on; NULL if none gains anything. */
const Offer *favourite_offer(const View *view);
/* On one floor; less than 0 if the blessings would be the worse for it. */
int worth_of_exchange(const Hero *hero, const Exchange *exchange);
/* Of the guard and the like that blessings have left the hero with. */
int worth_of_boons(const Hero *hero, int health_price);
/* Of the known floor with its water at that level, against today's. Monsters that would drown count
 * only with `with_monsters`, since a search sees that for itself. */
int worth_of_water(const Situation *now, int level, bool with_monsters);
