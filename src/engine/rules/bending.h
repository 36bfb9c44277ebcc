/* The Deep Well: ways to bend the move that a monster has shown. */
#pragma once

#include "engine/rules/world.h"

/* What its shown move would be after so many quarter turns to the right. */
Intent bend_turned(const World *world, const Monster *monster, int quarters);
void bend_turn(World *world, Monster *monster, int quarters);
/* Takes the shown move along, for a monster that is about to be set down on `to`. */
void bend_carry(World *world, Monster *monster, Point to);
/* It loses so many moves after the one that it shows; a guardian loses none. One that has just been
 * dazed cannot be again until it has shown a move of its own, so nothing is locked for good. */
void bend_daze(Monster *monster, int moves);
