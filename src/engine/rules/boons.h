/* Expedition: what each `then` of an effect does to the world. */
#pragma once

#include "engine/rules/world.h"

bool boon_needs_monster(Then then);
/* False if it would do nothing at all, so that a blessing is not spent on that. */
bool boon_applies(const World *world, const Effect *effect, const Monster *monster);
void boon_grant(World *world, const Effect *effect, Monster *monster);
/* What stairs do, where tools refill. */
void boon_refill_tools(World *world);
