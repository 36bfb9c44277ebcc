/* Everything that the plan leaves lying on a floor: items, notes, springs and the shrine. */
#pragma once

#include "engine/levels/expedition/site.h"

/* How many things there are to put in set pieces and the vault. */
int loot_prize_count(const FloorPlan *plan);
/* Comes after the monsters, since prizes lie near them. False if there was no room. */
bool loot_scatter(Site *site);
