#include "engine/rules/actions.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

void action_report(World *world, EventType type, const Monster *monster, Point at) {
    report(world, event_along(event_of_monster(type, monster), monster->at, at));
}

bool action_hit(World *world, Monster *attacker, const Intent *blow, Point at) {
    Monster *victim = monster_at(world, at);
    if (blow->damage > 0 && world->step.fallen_count < INTENT_MAX_CELLS)
        world->step.fallen[world->step.fallen_count++] = at;
    if (victim && victim != attacker) {
        if (blow->damage > 0)
            effects_fire_if_seen(world, WHEN_CROSSFIRE, victim);
        harm_monster(world, victim, blow->damage, HARM_BY_OTHER);
    } else if (point_equal(at, world->hero.at)) {
        harm_hero_by(world, attacker, blow);
    } else {
        return false;
    }
    return true;
}

bool action_try_enter(World *world, Monster *monster, Point to) {
    Point from = monster->at;
    bool blunders = world->rules.monsters_blunder && monster_can_be_moved_to(world, monster, to);
    if (body_at(world, to) || !(blunders || monster_can_stand(world, monster, to)) ||
        web_holds_monster(world, monster))
        return false;
    monster_enter(world, monster, to);
    if (monster_info(monster->kind)->smoulders && monster->mood == MOOD_HUNTING)
        fire_light(world, from);
    return monster_is_alive(monster);
}

void action_cover(World *world, const Intent *shown, Terrain terrain) {
    for (int i = 0; i < shown->cell_count; i++)
        if (terrain_is_bare(world, shown->cells[i]))
            terrain_set(world, shown->cells[i], terrain);
}

int action_first_stop(const World *world, const Intent *shown) {
    int last = 0;
    while (last < shown->cell_count - 1 && !body_at(world, shown->cells[last]) &&
           cell_is_open(world, shown->cells[last]))
        last++;
    return last;
}

void action_strike(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        action_report(world, EVENT_ATTACK, monster, shown->cells[i]);
        action_hit(world, monster, shown, shown->cells[i]);
    }
}

void action_lunge(World *world, Monster *monster, const Intent *shown) {
    action_report(world, EVENT_ATTACK, monster, shown->cells[0]);
    if (action_hit(world, monster, shown, shown->cells[0]))
        return;
    if (!monster_keeps_footing(monster_info(monster->kind),
                               grid_terrain(&world->grid, shown->cells[0])))
        monster->stunned = max_of(monster->stunned, STUMBLE_TURNS);
    if (shown->kind == INTENT_LUNGE)
        report(world, event_of_monster(EVENT_STUMBLE, monster));
    action_try_enter(world, monster, shown->cells[0]);
}
