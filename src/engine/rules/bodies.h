/* Who stands where. These keep the list of monsters and the grid's occupants in step. */
#pragma once

#include "engine/rules/state.h"

static inline bool monster_is_alive(const Monster *monster) {
    return monster->health > 0;
}

/* NULL if there is none. */
static inline Monster *monster_at(const Game *game, Point at) {
    int occupant = grid_get(&game->grid, at).occupant;
    return occupant > 0 ? &game->monsters.items[occupant - 1] : NULL;
}

static inline bool body_at(const Game *game, Point at) {
    return point_equal(game->hero.at, at) || grid_get(&game->grid, at).occupant > 0;
}

/* Monsters may move in memory, unless room was made by monsters_expect_births. */
Monster *monster_add(Game *game, MonsterKind kind, MonsterStats stats, Point at);
void monster_move(Game *game, Monster *monster, Point to);
void monster_remove(Game *game, Monster *monster);

/* Makes room for all that one turn can add, so that pointers to monsters hold through it. */
void monsters_expect_births(Game *game);
/* Adds one that hunts, and first acts next turn; NULL when the turn has had its share. */
Monster *monster_bear(Game *game, MonsterKind kind, Point at);

void hero_die(Game *game, const char *cause);
/* Takes health, and kills the hero if none is left. */
void hero_lose_health(Game *game, int amount, const char *cause);
