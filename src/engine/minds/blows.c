#include "engine/minds/blows.h"

#include "engine/minds/marks.h"
#include "engine/rules/chance.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/temple.h"

static int reach_of(const Monster *monster) {
    return monster_info(monster->kind)->reach;
}

static bool down_line(World *world, Monster *monster, IntentKind kind, int length) {
    if (!hero_in_line(world, monster, length))
        return false;
    begin_blow(world, monster, kind);
    mark_line(world, monster, monster->at, monster->facing, length);
    return true;
}

/* In a hallway every key would hurt, so from afar it waits for a fair shot. */
static bool down_long_line(World *world, Monster *monster, IntentKind kind) {
    bool fair = steps_to_hero(world, monster) == 1 ||
                hero_can_step_aside(world, point_toward(monster->at, world->hero.at));
    return fair && down_line(world, monster, kind, reach_of(monster));
}

static bool across_front(World *world, Monster *monster, IntentKind kind) {
    if (steps_to_hero(world, monster) != 1)
        return false;
    begin_blow(world, monster, kind);
    mark_across(world, monster, world->hero.at, monster->facing);
    return true;
}

bool blow_bite(World *world, Monster *monster) {
    return down_line(world, monster, INTENT_STRIKE, 1);
}

bool blow_lunge(World *world, Monster *monster) {
    return down_line(world, monster, INTENT_LUNGE, 1);
}

bool blow_reach(World *world, Monster *monster) {
    return down_line(world, monster, INTENT_STRIKE, 2);
}

bool blow_sweep(World *world, Monster *monster) {
    return across_front(world, monster, INTENT_STRIKE);
}

bool blow_steal(World *world, Monster *monster) {
    return across_front(world, monster, INTENT_STEAL);
}

static bool shoot_round_mirror(World *world, Monster *monster) {
    Monster aiming = *monster;
    aiming.intent = monster_blow(monster, INTENT_SHOT);
    for (aiming.facing = NORTH; aiming.facing < DIRECTION_COUNT; aiming.facing++) {
        if (ray_trace(world, &aiming.intent, monster->at, aiming.facing, reach_of(monster)) &&
            intent_marks(&aiming.intent, world->hero.at) && hero_can_escape(world, &aiming)) {
            *monster = aiming;
            return true;
        }
    }
    return false;
}

bool blow_shoot(World *world, Monster *monster) {
    if (!down_long_line(world, monster, INTENT_SHOT))
        return shoot_round_mirror(world, monster);
    ray_trace(world, &monster->intent, monster->at, monster->facing, reach_of(monster));
    return true;
}

bool blow_charge(World *world, Monster *monster) {
    return down_long_line(world, monster, INTENT_CHARGE);
}

bool blow_rust(World *world, Monster *monster) {
    if (!hero_is_beside(world, monster))
        return false;
    begin_blow(world, monster, INTENT_STRIKE);
    mark_sides(world, monster, monster->at, 1);
    return true;
}

bool blow_corners(World *world, Monster *monster) {
    if (steps_to_hero(world, monster) > 3)
        return false;
    begin_blow(world, monster, INTENT_STRIKE);
    mark_corners(world, monster, monster->at);
    return true;
}

bool blow_burst(World *world, Monster *monster) {
    if (!hero_is_beside(world, monster))
        return false;
    begin_blow(world, monster, INTENT_BURST);
    mark_sides(world, monster, monster->at, 1);
    mark_corners(world, monster, monster->at);
    return true;
}

bool blow_pounce(World *world, Monster *monster) {
    Direction way = point_toward(monster->at, world->hero.at);
    if (!point_equal(point_ahead(monster->at, way, 2), world->hero.at))
        return blow_lunge(world, monster);
    begin_blow(world, monster, INTENT_LEAP);
    mark(world, monster, world->hero.at);
    return true;
}

bool blow_spin(World *world, Monster *monster) {
    enum { TURNS_BETWEEN_WEBS = 3 };
    if (blow_bite(world, monster))
        return true;
    if (!sees_hero(world, monster) || steps_to_hero(world, monster) > reach_of(monster) ||
        chance_beat(world, monster->id, TURNS_BETWEEN_WEBS) != 0 ||
        !terrain_is_bare(world, world->hero.at))
        return false;
    begin_blow(world, monster, INTENT_WEB);
    monster->intent.damage = 0;
    mark_across(world, monster, world->hero.at, monster->facing);
    return true;
}

bool blow_kindle(World *world, Monster *monster) {
    if (!sees_hero(world, monster) || steps_to_hero(world, monster) > reach_of(monster) ||
        !fire_can_light(world, world->hero.at))
        return false;
    begin_blow(world, monster, INTENT_KINDLE);
    monster->intent.damage = terrain_info(TERRAIN_FIRE)->damage;
    mark(world, monster, world->hero.at);
    if (fire_can_light(world, point_step(world->hero.at, monster->facing)))
        mark(world, monster, point_step(world->hero.at, monster->facing));
    return true;
}

bool blow_ring(World *world, Monster *monster) {
    if (!sees_hero(world, monster))
        return false;
    monster->intent = (Intent){.kind = INTENT_RING};
    return true;
}

bool blow_pinch(World *world, Monster *monster) {
    if (!hero_in_line(world, monster, 2))
        return false;
    begin_blow(world, monster, INTENT_STRIKE);
    mark_line(world, monster, monster->at, monster->facing, 2);
    mark_line(world, monster, monster->at, direction_opposite(monster->facing), 2);
    monster->facing = direction_left(monster->facing);
    return true;
}
