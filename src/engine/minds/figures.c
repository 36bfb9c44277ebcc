#include "engine/minds/figures.h"

#include "engine/grid/rects.h"
#include "engine/minds/marks.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/senses.h"
#include "engine/rules/temple.h"

/* Shows what `trial`, a copy of the monster, has marked, unless that leaves the hero no way out. */
static bool show_if_fair(const World *world, Monster *monster, const Monster *trial) {
    if (!hero_can_escape(world, trial))
        return false;
    *monster = *trial;
    return true;
}

bool blow_thresh(World *world, Monster *monster) {
    if (steps_to_hero(world, monster) != 2 || !sees_hero(world, monster))
        return false;
    Monster trial = *monster;
    begin_blow(world, &trial, INTENT_STRIKE);
    mark_sides(world, &trial, trial.at, 2);
    mark_corners(world, &trial, trial.at);
    return show_if_fair(world, monster, &trial);
}

/* Its pattern_step is the turns that it has yet to run. */
bool blow_peck(World *world, Monster *monster) {
    if (monster->pattern_step > 0 || !blow_bite(world, monster))
        return false;
    monster->pattern_step = monster_info(monster->kind)->power;
    return true;
}

static bool can_roll(const World *world, const Monster *monster, Direction way, int steps) {
    return patrol_may_enter(grid_terrain(&world->grid, point_ahead(monster->at, way, steps)));
}

bool blow_roll(World *world, Monster *monster) {
    Direction way = monster->facing;
    if (!can_roll(world, monster, way, 1))
        way = point_toward(monster->at, world->hero.at);
    for (int turned = 0; !can_roll(world, monster, way, 1); turned++, way = direction_right(way))
        if (turned == DIRECTION_COUNT)
            return false;
    monster->facing = way;
    monster->intent = monster_blow(monster, INTENT_ROLL);
    for (int i = 1; i <= monster_info(monster->kind)->reach && can_roll(world, monster, way, i);
         i++)
        mark(world, monster, point_ahead(monster->at, way, i));
    return true;
}

bool blow_burrow(World *world, Monster *monster) {
    if (!hero_in_range(world, monster, 2))
        return blow_bite(world, monster);
    begin_blow(world, monster, INTENT_BURROW);
    mark(world, monster, world->hero.at);
    return true;
}

bool blow_foretell(World *world, Monster *monster) {
    if (!hero_in_range(world, monster, 1))
        return false;
    begin_blow(world, monster, INTENT_FORETELL);
    FOR_EACH_CELL (at, rect_grown(rect_spanning(world->hero.at, world->hero.at), 1))
        mark(world, monster, at);
    return true;
}

bool blow_beam(World *world, Monster *monster) {
    if (steps_to_hero(world, monster) > LANTERN_RADIUS)
        return false;
    monster->facing = direction_right(monster->facing);
    monster->intent = monster_blow(monster, INTENT_BEAM);
    ray_trace(world, &monster->intent, monster->at, monster->facing,
              monster_info(monster->kind)->reach);
    if (monster->intent.cell_count == 0)
        monster->intent = (Intent){.kind = INTENT_WAIT};
    return true;
}

/* Up to `to`, and without it. */
static void mark_way(const World *world, Monster *monster, Point from, Point to) {
    for (Point at = from; !point_equal(at, to); at = point_step(at, point_toward(at, to)))
        mark(world, monster, at);
}

/* The elder swings the rope, and the younger holds still at its end. */
bool blow_rope(World *world, Monster *monster) {
    const Monster *partner = partner_of(world, monster);
    if (!partner)
        return blow_lunge(world, monster);
    if (!rect_contains(rect_spanning(monster->at, partner->at), world->hero.at) ||
        !sees_hero(world, monster) || !sees_hero(world, partner))
        return false;
    if (partner->id < monster->id && partner->intent.kind == INTENT_STRIKE) {
        monster->facing = point_toward(monster->at, world->hero.at);
        return true;
    }
    Monster trial = *monster;
    begin_blow(world, &trial, INTENT_STRIKE);
    mark_way(world, &trial, trial.at, world->hero.at);
    mark_way(world, &trial, world->hero.at, partner->at);
    return show_if_fair(world, monster, &trial);
}

static bool hero_is_marked(const World *world, const Monster *planner) {
    for (const Monster *other = world->monsters.items; other < planner; other++)
        if ((intent_is_hostile(&other->intent) || other->intent.kind == INTENT_FORETELL) &&
            intent_marks(&other->intent, world->hero.at))
            return true;
    return false;
}

/* It holds its breath for a hero who has been given cause to move. */
bool blow_chant(World *world, Monster *monster) {
    if (!hero_in_range(world, monster, 1) || hero_is_marked(world, monster))
        return false;
    begin_blow(world, monster, INTENT_STRIKE);
    mark_sides(world, monster, world->hero.at, 1);
    return true;
}

bool blow_spit(World *world, Monster *monster) {
    int reach = monster_info(monster->kind)->reach;
    if (!hero_in_line(world, monster, reach))
        return false;
    Monster trial = *monster;
    begin_blow(world, &trial, INTENT_FLOOD);
    mark_line(world, &trial, trial.at, trial.facing, reach);
    return show_if_fair(world, monster, &trial);
}

bool blow_lob(World *world, Monster *monster) {
    if (!hero_in_range(world, monster, 2))
        return false;
    Monster trial = *monster;
    begin_blow(world, &trial, INTENT_LOB);
    mark_across(world, &trial, world->hero.at, direction_left(trial.facing));
    return show_if_fair(world, monster, &trial);
}

static void mark_diagonal(const World *world, Monster *monster, Direction side) {
    Point at = monster->at;
    for (int i = 0; i < monster_info(monster->kind)->reach; i++) {
        at = point_step(point_step(at, monster->facing), side);
        if (!cell_is_open(world, at))
            return;
        mark(world, monster, at);
    }
}

bool blow_sting(World *world, Monster *monster) {
    Monster trial = *monster;
    begin_blow(world, &trial, INTENT_STRIKE);
    mark_diagonal(world, &trial, direction_left(trial.facing));
    mark_diagonal(world, &trial, direction_right(trial.facing));
    return intent_marks(&trial.intent, world->hero.at) && sees_hero(world, monster) &&
           show_if_fair(world, monster, &trial);
}
