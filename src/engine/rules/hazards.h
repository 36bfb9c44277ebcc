/* Expedition: what the ground does to whoever crosses it, hero and monsters alike. */
#pragma once

#include "engine/rules/world.h"

static inline bool cell_is_open(const World *world, Point at) {
    return terrain_is_open(grid_terrain(&world->grid, at));
}

void terrain_set(World *world, Point at, Terrain terrain);
/* Bare ground with nothing on it: web, spikes, water and fire can cover it. */
bool terrain_is_bare(const World *world, Point at);

/* Whether it is bare, and a pit or a pillar there would cut no way. */
bool terrain_can_be_spared(const World *world, Point at);
/* The same, and nobody stands there. */
bool terrain_can_be_blocked(const World *world, Point at);

/* If web holds the one standing there, tears it and returns true: the step is spent. */
bool web_holds_hero(World *world);
bool web_holds_monster(World *world, const Monster *monster);
bool monster_can_be_webbed(const Monster *monster);
/* Whether it stands in web that would hold it. */
bool monster_is_webbed(const World *world, const Monster *monster);

/* Each moves to a cell that has no body, and meets what lies there. */
void hero_enter(World *world, Point to);
void monster_enter(World *world, Monster *monster, Point to);
/* Both are about a monster that would move the hero. Bodies do not count. */
bool hero_can_be_moved(const World *world);
bool hero_can_be_put(const World *world, Point to);
/* Whether it could be on that cell and live, were it free. */
bool monster_can_stand(const World *world, const Monster *monster, Point at);
/* Meets the ground that it stands on, as on entering it. */
void monster_meet_ground(World *world, Monster *monster);
bool monster_can_be_moved(const Monster *monster);
/* Against its will, over a pit's edge too. */
bool monster_can_be_moved_to(const World *world, const Monster *monster, Point to);
/* Sets it down there, which must be allowed. */
void monster_drive(World *world, Monster *monster, Point to);
/* Pushes it one cell, over a pit's edge too; false if it cannot give way. */
bool monster_shove(World *world, Monster *monster, Direction way);
