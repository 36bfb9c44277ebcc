/* Expedition: the deeds with which the hero's effects answer an occasion. */
#pragma once

#include "engine/rules/world.h"

/* `monster` is the one that had a part in it, alive or not; or NULL. Gear answers at once.
 * Blessings answer at the next effects_settle, when nobody is in the middle of a move. */
void effects_fire(World *world, When when, Monster *monster);
/* Of what may happen anywhere: an effect that fired would tell of a monster unseen. */
void effects_fire_if_seen(World *world, When when, Monster *monster);
/* Says which monster had a part in an occasion for blessings. Of several, the first counts. */
void effects_name_party(World *world, When when, const Monster *monster);
/* Blessings fire in the order held, each at most once a turn, until none has more to answer. */
void effects_settle(World *world);
