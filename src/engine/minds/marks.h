/* The pieces that attacks are made of: where the hero stands, and shapes of marked cells. */
#pragma once

#include "engine/rules/world.h"

bool sees_hero(const World *world, const Monster *monster);
int steps_to_hero(const World *world, const Monster *monster);
/* Whether the hero is within `reach` in a straight line that no wall breaks. */
bool hero_in_line(const World *world, const Monster *monster, int reach);
/* Whether the hero has a free cell to either side of that line. */
bool hero_can_step_aside(const World *world, Direction line);
/* Whether the hero is in one of the eight cells round it. */
bool hero_is_beside(const World *world, const Monster *monster);

/* Whether the hero sees it, and is from `nearest` steps away to its reach. */
bool hero_in_range(const World *world, const Monster *monster, int nearest);
/* Whether the hero could stand or step clear of the cells that it has marked. */
bool hero_can_escape(const World *world, const Monster *monster);
/* The nearest other of its kind within its reach, or NULL. */
const Monster *partner_of(const World *world, const Monster *monster);
/* Whether a ration lies within its reach, and where the nearest is. */
bool find_ration(const World *world, const Monster *monster, Point *nearest);

/* Turns to the hero and starts a blow of this kind, with no cells marked yet. */
void begin_blow(const World *world, Monster *monster, IntentKind kind);

/* Each marks only cells that are open. */
void mark(const World *world, Monster *monster, Point at);
/* Up to `length` cells beyond `from`, as far as the first wall. */
void mark_line(const World *world, Monster *monster, Point from, Direction way, int length);
/* `middle` and the cells to either side of it, across `way`. */
void mark_across(const World *world, Monster *monster, Point middle, Direction way);
void mark_sides(const World *world, Monster *monster, Point middle, int steps);
void mark_corners(const World *world, Monster *monster, Point middle);
