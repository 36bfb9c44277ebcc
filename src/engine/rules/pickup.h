/* Items passing between the floor and the hero. */
#pragma once

#include "engine/rules/world.h"

/* Rooms: a thing that does not fit is broken. */
void pickup_or_break(World *world);
/* Expedition: a thing that does not fit stays, and a shrine's must be paid for. */
void pickup_or_leave(World *world);

/* Why that slot cannot be emptied here, as a static string; or NULL. */
const char *pickup_drop_refusal(const World *world, int slot);
/* Leaves that slot's item where the hero stands, and takes or buys what lay there. */
void pickup_drop(World *world, int slot);

/* Spends a potion for full health, or reports that there is none. */
void pickup_drink_potion(World *world);

/* Lets an item fall on the nearest cell that can hold it. */
void item_land(World *world, Point near, Item item);
