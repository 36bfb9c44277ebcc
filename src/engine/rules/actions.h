/* The pieces that monsters' moves are carried out with. */
#pragma once

#include "engine/rules/world.h"

enum { STUMBLE_TURNS = 1 };

typedef void Action(World *world, Monster *monster, const Intent *shown);

Action action_strike, action_lunge;

void action_report(World *world, EventType type, const Monster *monster, Point at);
/* Returns whether anyone was there. */
bool action_hit(World *world, Monster *attacker, const Intent *blow, Point at);
/* Returns whether it got there and lives. */
bool action_try_enter(World *world, Monster *monster, Point to);
/* Those of its cells that are bare. */
void action_cover(World *world, const Intent *shown, Terrain terrain);
/* The index of the first of its cells that a body or a pillar fills, or else of the last. */
int action_first_stop(const World *world, const Intent *shown);
