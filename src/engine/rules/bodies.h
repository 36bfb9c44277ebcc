/* Who stands where. These keep the list of monsters and the grid's occupants in step. */
#pragma once

#include "engine/rules/world.h"

static inline bool monster_is_alive(const Monster *monster) {
    return monster->health > 0;
}

/* NULL if there is none. */
static inline Monster *monster_at(const World *world, Point at) {
    int occupant = grid_get(&world->grid, at).occupant;
    return occupant > 0 ? &world->monsters.items[occupant - 1] : NULL;
}

static inline bool body_at(const World *world, Point at) {
    return point_equal(world->hero.at, at) || grid_get(&world->grid, at).occupant > 0;
}

enum { NEAR_STEPS_LIMIT = 4, MOST_NEAR = 2 * NEAR_STEPS_LIMIT * (NEAR_STEPS_LIMIT + 1) };

/* Lists those within so many steps of a cell, walls or no, but not one that stands on it. `steps`
 * is at most NEAR_STEPS_LIMIT. Returns how many. */
int monsters_near(const World *world, Point middle, int steps, Monster *near[MOST_NEAR]);

/* Monsters may move in memory, unless room was made by monsters_expect_births. */
Monster *monster_add(World *world, MonsterKind kind, MonsterStats stats, Point at);
void monster_move(World *world, Monster *monster, Point to);
void monster_remove(World *world, Monster *monster);

/* Makes room for all that one turn can add, so that pointers to monsters hold through it. */
void monsters_expect_births(World *world);
/* Adds one that hunts, and first acts next turn; NULL when the turn has had its share. */
Monster *monster_bear(World *world, MonsterKind kind, Point at);

void hero_die(World *world, const char *cause);
/* Takes health, and kills the hero if none is left. */
void hero_lose_health(World *world, int amount, const char *cause);
