#include "engine/minds/marks.h"

#include "engine/grid/flood.h"
#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/senses.h"

bool sees_hero(const World *world, const Monster *monster) {
    return hero_sees(world, monster->at);
}

int steps_to_hero(const World *world, const Monster *monster) {
    return point_distance(monster->at, world->hero.at);
}

bool hero_in_line(const World *world, const Monster *monster, int reach) {
    Point hero = world->hero.at;
    int steps = steps_to_hero(world, monster);
    if (steps > reach || (hero.x != monster->at.x && hero.y != monster->at.y))
        return false;
    Direction way = point_toward(monster->at, hero);
    for (int i = 1; i < steps; i++)
        if (!cell_is_open(world, point_ahead(monster->at, way, i)))
            return false;
    return sees_hero(world, monster);
}

static bool is_refuge(const World *world, Point at) {
    Terrain terrain = grid_terrain(&world->grid, at);
    return terrain_info(terrain)->walkable && terrain_info(terrain)->damage == 0 &&
           !body_at(world, at);
}

bool hero_can_step_aside(const World *world, Direction line) {
    return is_refuge(world, point_step(world->hero.at, direction_left(line))) ||
           is_refuge(world, point_step(world->hero.at, direction_right(line)));
}

bool hero_is_beside(const World *world, const Monster *monster) {
    return abs(world->hero.at.x - monster->at.x) <= 1 && abs(world->hero.at.y - monster->at.y) <= 1;
}

bool hero_in_range(const World *world, const Monster *monster, int nearest) {
    int steps = steps_to_hero(world, monster);
    return steps >= nearest && steps <= monster_info(monster->kind)->reach &&
           sees_hero(world, monster);
}

bool hero_can_escape(const World *world, const Monster *monster) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        Point to = point_step(world->hero.at, way);
        if (is_refuge(world, to) && !intent_marks(&monster->intent, to))
            return true;
    }
    return !intent_marks(&monster->intent, world->hero.at);
}

const Monster *partner_of(const World *world, const Monster *monster) {
    const Monster *nearest = NULL;
    int fewest = monster_info(monster->kind)->reach + 1;
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *other = &world->monsters.items[i];
        int steps = point_distance(other->at, monster->at);
        if (other != monster && other->kind == monster->kind && monster_is_alive(other) &&
            steps < fewest) {
            nearest = other;
            fewest = steps;
        }
    }
    return nearest;
}

bool find_ration(const World *world, const Monster *monster, Point *nearest) {
    Flood flood;
    flood_start(&flood, &world->grid, monster->at, patrol_may_enter);
    while (flood_next(&flood, nearest) &&
           flood_steps(&flood, *nearest) <= monster_info(monster->kind)->reach)
        if (grid_get(&world->grid, *nearest).item == ITEM_RATION && !body_at(world, *nearest))
            return true;
    return false;
}

void begin_blow(const World *world, Monster *monster, IntentKind kind) {
    monster->facing = point_toward(monster->at, world->hero.at);
    monster->intent = monster_blow(monster, kind);
}

void mark(const World *world, Monster *monster, Point at) {
    Intent *intent = &monster->intent;
    if (intent->cell_count < INTENT_MAX_CELLS && cell_is_open(world, at) &&
        !point_equal(at, monster->at))
        intent->cells[intent->cell_count++] = at;
}

void mark_line(const World *world, Monster *monster, Point from, Direction way, int length) {
    for (int i = 1; i <= length && cell_is_open(world, point_ahead(from, way, i)); i++)
        mark(world, monster, point_ahead(from, way, i));
}

void mark_across(const World *world, Monster *monster, Point middle, Direction way) {
    mark(world, monster, middle);
    mark(world, monster, point_step(middle, direction_left(way)));
    mark(world, monster, point_step(middle, direction_right(way)));
}

void mark_sides(const World *world, Monster *monster, Point middle, int steps) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        mark(world, monster, point_ahead(middle, way, steps));
}

void mark_corners(const World *world, Monster *monster, Point middle) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        mark(world, monster, point_step(point_step(middle, way), direction_right(way)));
}
