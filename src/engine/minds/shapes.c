#include "engine/minds/shapes.h"

#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"

bool sees_hero(const Game *game, const Monster *monster) {
    return view_cell(&game->view, monster->at).seen == SEEN_NOW;
}

int steps_to_hero(const Game *game, const Monster *monster) {
    return point_distance(monster->at, game->hero.at);
}

bool hero_in_line(const Game *game, const Monster *monster, int reach) {
    Point hero = game->hero.at;
    int steps = steps_to_hero(game, monster);
    if (steps > reach || (hero.x != monster->at.x && hero.y != monster->at.y))
        return false;
    Direction way = point_toward(monster->at, hero);
    for (int i = 1; i < steps; i++)
        if (!cell_is_open(game, point_ahead(monster->at, way, i)))
            return false;
    return sees_hero(game, monster);
}

static bool is_refuge(const Game *game, Point at) {
    Terrain terrain = grid_terrain(&game->grid, at);
    return terrain_info(terrain)->walkable && terrain_info(terrain)->damage == 0 &&
           !body_at(game, at);
}

bool hero_can_step_aside(const Game *game, Direction line) {
    return is_refuge(game, point_step(game->hero.at, direction_left(line))) ||
           is_refuge(game, point_step(game->hero.at, direction_right(line)));
}

bool hero_is_beside(const Game *game, const Monster *monster) {
    return abs(game->hero.at.x - monster->at.x) <= 1 && abs(game->hero.at.y - monster->at.y) <= 1;
}

void begin_blow(const Game *game, Monster *monster, IntentKind kind) {
    monster->facing = point_toward(monster->at, game->hero.at);
    monster->intent = monster_blow(monster, kind);
}

void mark(const Game *game, Monster *monster, Point at) {
    Intent *intent = &monster->intent;
    if (intent->cell_count < INTENT_MAX_CELLS && cell_is_open(game, at) &&
        !point_equal(at, monster->at))
        intent->cells[intent->cell_count++] = at;
}

void mark_line(const Game *game, Monster *monster, Point from, Direction way, int length) {
    for (int i = 1; i <= length && cell_is_open(game, point_ahead(from, way, i)); i++)
        mark(game, monster, point_ahead(from, way, i));
}

void mark_across(const Game *game, Monster *monster, Point middle, Direction way) {
    mark(game, monster, middle);
    mark(game, monster, point_step(middle, direction_left(way)));
    mark(game, monster, point_step(middle, direction_right(way)));
}

void mark_sides(const Game *game, Monster *monster, Point middle, int steps) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        mark(game, monster, point_ahead(middle, way, steps));
}

void mark_corners(const Game *game, Monster *monster, Point middle) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        mark(game, monster, point_step(point_step(middle, way), direction_right(way)));
}
