#include "engine/rules/moves.h"

#include "engine/rules/bending.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/pillars.h"
#include "engine/rules/report.h"
#include "engine/rules/senses.h"

#define BRACED "It is braced for that, until it has shown another move"

static Aim aim_at(Point cell) {
    return (Aim){.landing = cell, .cell_count = 1, .cells = {cell}};
}

static Aim aim_vault(const World *world, Direction way, int reach) {
    Point landing = point_ahead(world->hero.at, way, reach);
    if (!cell_is_open(world, point_step(world->hero.at, way)))
        return (Aim){.refusal = "You cannot vault that"};
    if (!grid_walkable(&world->grid, landing) || !hero_sees(world, landing) ||
        body_at(world, landing))
        return (Aim){.refusal = "You see nowhere to land"};
    return aim_at(landing);
}

static Deed vault(World *world, Direction way, Monster *cleared) {
    if (cleared)
        bend_daze(cleared, 1);
    hero_enter(world, point_ahead(world->hero.at, way, hero_info(world->hero.kind)->reach));
    return DEED_VAULT;
}

static Aim aim_throw(const World *world, Direction way, int reach) {
    const Monster *monster = monster_at(world, point_ahead(world->hero.at, way, reach));
    Point behind = point_ahead(world->hero.at, way, -1);
    if (!monster)
        return (Aim){.refusal = "No monster stands there"};
    if (monster_can_be_moved_to(world, monster, behind))
        return aim_at(behind);
    return monster->dazed > 0 ? (Aim){.refusal = BRACED} : aim_at(monster->at);
}

static void slam(World *world, Monster *monster) {
    if (monster->dazed == 0)
        monster_stun(monster, 0);
    bend_daze(monster, 0);
    if (!monster_info(monster->kind)->guardian)
        harm_monster(world, monster, hero_info(world->hero.kind)->power, HARM_BY_HEROS_DOING);
}

static Deed throw_over(World *world, Direction way, Monster *monster) {
    Point behind = point_ahead(world->hero.at, way, -1);
    if (monster_can_be_moved_to(world, monster, behind)) {
        bend_carry(world, monster, behind);
        bend_daze(monster, 1);
        monster_drive(world, monster, behind);
        harm_monster(world, monster, hero_info(world->hero.kind)->power, HARM_BY_HEROS_DOING);
        return DEED_THROW;
    }
    effects_fire(world, WHEN_DRIVING, monster);
    if (monster_at(world, behind) && monster_can_be_moved(monster))
        slam(world, monster_at(world, behind));
    slam(world, monster);
    return DEED_SLAM;
}

/* The first monster in sight along the line, or NULL. */
static Monster *first_in_line(const World *world, Direction way, int reach) {
    for (int steps = 1; steps <= reach; steps++) {
        Point at = point_ahead(world->hero.at, way, steps);
        if (monster_at(world, at))
            return hero_sees(world, at) ? monster_at(world, at) : NULL;
        if (!cell_is_open(world, at))
            break;
    }
    return NULL;
}

static Aim aim_turn(const World *world, Direction way, int reach) {
    const Monster *monster = first_in_line(world, way, reach);
    return monster ? aim_at(monster->at) : (Aim){.refusal = "No monster stands in line that way"};
}

/* Others that the turned blow would fall on, less the hero, who counts for more. */
static int merit_of_turn(const World *world, const Monster *monster, int quarters) {
    Intent turned = bend_turned(world, monster, quarters);
    int merit = 0;
    for (int i = 0; i < turned.cell_count && intent_is_hostile(&turned); i++) {
        if (point_equal(turned.cells[i], world->hero.at))
            merit -= INTENT_MAX_CELLS;
        else if (monster_at(world, turned.cells[i]) && hero_sees(world, turned.cells[i]))
            merit++;
    }
    return merit;
}

static Deed turn(World *world, Direction way, Monster *monster) {
    enum { RIGHT = 1, LEFT = 3 };
    (void)way;
    bool left_is_better =
        merit_of_turn(world, monster, LEFT) > merit_of_turn(world, monster, RIGHT);
    bend_turn(world, monster, left_is_better ? LEFT : RIGHT);
    bend_daze(monster, 1);
    return DEED_TURN;
}

static Deed build(World *world, Direction way, Monster *monster) {
    (void)monster;
    if (pillar_stands(world, point_step(world->hero.at, way))) {
        pillar_topple(world, way);
        return DEED_TOPPLE;
    }
    pillar_raise(world, way);
    return DEED_RAISE;
}

static const struct {
    Aiming *aim;
    Deed (*make)(World *world, Direction way, Monster *monster);
    bool reaches; /* its monster need not be on the next cell */
} moves[HERO_COUNT] = {
    [HERO_ACROBAT] = {aim_vault, vault, false},
    [HERO_WRESTLER] = {aim_throw, throw_over, false},
    [HERO_CHARMER] = {aim_turn, turn, true},
    [HERO_MASON] = {pillar_aim, build, false},
};

Aim move_aim(const World *world, Direction way) {
    const Hero *hero = &world->hero;
    if (!moves[hero->kind].aim || rules_deny(&world->rules, DENY_MOVE))
        return (Aim){.refusal = ""};
    return moves[hero->kind].aim(world, way, hero_info(hero->kind)->reach);
}

void move_make(World *world, Direction way) {
    Hero *hero = &world->hero;
    Monster *monster =
        first_in_line(world, way, moves[hero->kind].reaches ? hero_info(hero->kind)->reach : 1);
    Event event =
        monster ? event_of_monster(EVENT_HERO_MOVE, monster) : event_at(EVENT_HERO_MOVE, hero->at);
    int told_at = world->step.events.count;
    report(world, event_along(event, hero->at, move_aim(world, way).landing));
    hero->facing = way;
    Deed deed = moves[hero->kind].make(world, way, monster);
    world->step.events.items[told_at].deed = deed;
    if (deed != DEED_TOPPLE) {
        hero->food -= hero_move_cost(hero) - 1;
        hero->free_moves -= hero->free_moves > 0;
    }
    effects_fire(world, WHEN_MOVING, monster);
}
