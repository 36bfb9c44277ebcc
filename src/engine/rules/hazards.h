/* Expedition: what the ground does to whoever crosses it, hero and monsters alike. */
#pragma once

#include "engine/rules/state.h"

static inline bool cell_is_open(const Game *game, Point at) {
    return terrain_is_open(grid_terrain(&game->grid, at));
}

void terrain_set(Game *game, Point at, Terrain terrain);
/* Bare ground with nothing on it: web, spikes, water and fire can cover it. */
bool terrain_is_bare(const Game *game, Point at);

/* If web holds the one standing there, tears it and returns true: the step is spent. */
bool web_holds_hero(Game *game);
bool web_holds_monster(Game *game, const Monster *monster);

/* Each moves to a cell that has no body, and meets what lies there. */
void hero_enter(Game *game, Point to);
void monster_enter(Game *game, Monster *monster, Point to);
/* Whether it could be on that cell and live, were it free. */
bool monster_can_stand(const Game *game, const Monster *monster, Point at);
/* Meets the ground that it stands on, as on entering it. */
void monster_meet_ground(Game *game, Monster *monster);
/* Pushes it one cell, over a pit's edge too; false if it cannot give way. */
bool monster_shove(Game *game, Monster *monster, Direction way);
