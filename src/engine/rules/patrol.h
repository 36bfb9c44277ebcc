/* Rounds, as Rooms and Expedition share them. */
#pragma once

#include "engine/rules/world.h"

/* The way of its next step, which is spent whether or not it can be taken. Without a round, the
 * way is random. */
Direction patrol_advance(World *world, Monster *monster);
/* No body, item, door, stairs or hazard is there. */
bool patrol_is_clear(const World *world, Point at);
/* Rooms: every monster takes its next step, in order. */
void patrol_move_all(World *world);
