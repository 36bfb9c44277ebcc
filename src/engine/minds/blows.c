#include "engine/minds/blows.h"

#include "engine/minds/shapes.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"

static int reach_of(const Monster *monster) {
    return monster_info(monster->kind)->reach;
}

static bool down_line(Game *game, Monster *monster, IntentKind kind, int length) {
    if (!hero_in_line(game, monster, length))
        return false;
    begin_blow(game, monster, kind);
    mark_line(game, monster, monster->at, monster->facing, length);
    return true;
}

/* In a hallway every key would hurt, so from afar it waits for a fair shot. */
static bool down_long_line(Game *game, Monster *monster, IntentKind kind) {
    bool fair = steps_to_hero(game, monster) == 1 ||
                hero_can_step_aside(game, point_toward(monster->at, game->hero.at));
    return fair && down_line(game, monster, kind, reach_of(monster));
}

static bool across_front(Game *game, Monster *monster, IntentKind kind) {
    if (steps_to_hero(game, monster) != 1)
        return false;
    begin_blow(game, monster, kind);
    mark_across(game, monster, game->hero.at, monster->facing);
    return true;
}

bool blow_bite(Game *game, Monster *monster) {
    return down_line(game, monster, INTENT_STRIKE, 1);
}

bool blow_lunge(Game *game, Monster *monster) {
    return down_line(game, monster, INTENT_LUNGE, 1);
}

bool blow_reach(Game *game, Monster *monster) {
    return down_line(game, monster, INTENT_STRIKE, 2);
}

bool blow_sweep(Game *game, Monster *monster) {
    return across_front(game, monster, INTENT_STRIKE);
}

bool blow_steal(Game *game, Monster *monster) {
    return across_front(game, monster, INTENT_STEAL);
}

bool blow_shoot(Game *game, Monster *monster) {
    return down_long_line(game, monster, INTENT_SHOT);
}

bool blow_charge(Game *game, Monster *monster) {
    return down_long_line(game, monster, INTENT_CHARGE);
}

bool blow_rust(Game *game, Monster *monster) {
    if (!hero_is_beside(game, monster))
        return false;
    begin_blow(game, monster, INTENT_STRIKE);
    mark_sides(game, monster, monster->at, 1);
    return true;
}

bool blow_corners(Game *game, Monster *monster) {
    if (steps_to_hero(game, monster) > 3)
        return false;
    begin_blow(game, monster, INTENT_STRIKE);
    mark_corners(game, monster, monster->at);
    return true;
}

bool blow_burst(Game *game, Monster *monster) {
    if (!hero_is_beside(game, monster))
        return false;
    begin_blow(game, monster, INTENT_BURST);
    mark_sides(game, monster, monster->at, 1);
    mark_corners(game, monster, monster->at);
    return true;
}

bool blow_pounce(Game *game, Monster *monster) {
    Direction way = point_toward(monster->at, game->hero.at);
    if (!point_equal(point_ahead(monster->at, way, 2), game->hero.at))
        return blow_lunge(game, monster);
    begin_blow(game, monster, INTENT_LEAP);
    mark(game, monster, game->hero.at);
    return true;
}

bool blow_spin(Game *game, Monster *monster) {
    enum { TURNS_BETWEEN_WEBS = 3 };
    if (blow_bite(game, monster))
        return true;
    if (!sees_hero(game, monster) || steps_to_hero(game, monster) > reach_of(monster) ||
        (game->turn + monster->id) % TURNS_BETWEEN_WEBS != 0 ||
        !terrain_is_bare(game, game->hero.at))
        return false;
    begin_blow(game, monster, INTENT_WEB);
    monster->intent.damage = 0;
    mark_across(game, monster, game->hero.at, monster->facing);
    return true;
}

bool blow_kindle(Game *game, Monster *monster) {
    if (!sees_hero(game, monster) || steps_to_hero(game, monster) > reach_of(monster) ||
        !fire_can_light(game, game->hero.at))
        return false;
    begin_blow(game, monster, INTENT_KINDLE);
    monster->intent.damage = terrain_info(TERRAIN_FIRE)->damage;
    mark(game, monster, game->hero.at);
    if (fire_can_light(game, point_step(game->hero.at, monster->facing)))
        mark(game, monster, point_step(game->hero.at, monster->facing));
    return true;
}

bool blow_ring(Game *game, Monster *monster) {
    if (!sees_hero(game, monster))
        return false;
    monster->intent = (Intent){.kind = INTENT_RING};
    return true;
}

bool blow_pinch(Game *game, Monster *monster) {
    if (!hero_in_line(game, monster, 2))
        return false;
    begin_blow(game, monster, INTENT_STRIKE);
    mark_line(game, monster, monster->at, monster->facing, 2);
    mark_line(game, monster, monster->at, direction_opposite(monster->facing), 2);
    monster->facing = direction_left(monster->facing);
    return true;
}
