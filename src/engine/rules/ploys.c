#include "engine/rules/ploys.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"
#include "engine/rules/water.h"

static void report_shove(World *world, const Monster *monster, Point from) {
    if (!point_equal(from, world->hero.at))
        report(world,
               event_along(event_of_monster(EVENT_HERO_SHOVED, monster), from, world->hero.at));
}

/* Moves whoever is at `*at` up to so many cells, and follows them. False if they met something. */
static bool drive_body(World *world, const Monster *driver, Point *at, Direction way, int cells) {
    Monster *victim = monster_at(world, *at);
    Point from = world->hero.at;
    int driven = 0;
    for (; driven < cells && (victim ? monster_is_alive(victim) : hero_can_be_moved(world));
         driven++) {
        Point to = point_step(*at, way);
        if (victim ? !monster_can_be_moved_to(world, victim, to)
                   : body_at(world, to) || !hero_can_be_put(world, to))
            break;
        if (victim)
            monster_shove(world, victim, way);
        else
            hero_enter(world, to);
        *at = to;
    }
    report_shove(world, driver, from);
    return driven == cells || (victim ? !monster_is_alive(victim) : !hero_can_be_moved(world));
}

/* Its cells lie side by side, so nobody is pushed from one into another. */
void ploy_push(World *world, Monster *monster, const Intent *shown) {
    int distance = monster_info(monster->kind)->power;
    for (int i = 0; i < shown->cell_count; i++) {
        Point at = shown->cells[i];
        action_report(world, EVENT_ATTACK, monster, at);
        if (body_at(world, at) && monster_at(world, at) != monster &&
            !drive_body(world, monster, &at, monster->facing, distance))
            action_hit(world, monster, shown, at);
    }
}

void ploy_pull(World *world, Monster *monster, const Intent *shown) {
    Point at = shown->cells[action_first_stop(world, shown)];
    action_report(world, EVENT_SHOT, monster, at);
    if (body_at(world, at) && monster_at(world, at) != monster)
        drive_body(world, monster, &at, point_toward(at, monster->at),
                   point_distance(at, monster->at) - 1);
}

static void swap_with_hero(World *world, Monster *monster) {
    Point there = world->hero.at;
    Point here = monster->at;
    if (!hero_can_be_moved(world) || !hero_can_be_put(world, here) ||
        !monster_can_stand(world, monster, there))
        return;
    monster_move(world, monster, there);
    hero_enter(world, here);
    report_shove(world, monster, there);
    if (monster_is_alive(monster))
        monster_meet_ground(world, monster);
}

void ploy_swap(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++)
        action_report(world, EVENT_ATTACK, monster, shown->cells[i]);
    if (intent_marks(shown, world->hero.at))
        swap_with_hero(world, monster);
}

void ploy_dust(World *world, Monster *monster, const Intent *shown) {
    action_report(world, EVENT_SHOT, monster, shown->cells[0]);
    action_cover(world, shown, TERRAIN_DUST);
}

void ploy_eat(World *world, Monster *monster, const Intent *shown) {
    Point at = shown->cells[0];
    Item ration = cell_item(grid_get(&world->grid, at));
    Item *load = &monster->carries;
    if (ration.kind != ITEM_RATION || body_at(world, at) ||
        terrain_makes_offer(grid_terrain(&world->grid, at)))
        return;
    cell_put_item(grid_edit(&world->grid, at), (Item){0});
    report(world, event_with_item(
                      event_along(event_of_monster(EVENT_EAT, monster), monster->at, at), ration));
    if (load->kind == ITEM_NONE || load->kind == ITEM_RATION)
        *load = (Item){ITEM_RATION, min_of(load->stat + (ration.stat + 1) / 2, UINT8_MAX)};
}

void ploy_burrow(World *world, Monster *monster, const Intent *shown) {
    Point from = monster->at;
    action_lunge(world, monster, shown);
    if (terrain_can_be_blocked(world, from)) {
        terrain_set(world, from, TERRAIN_PIT);
        report(world, event_at(EVENT_CRUMBLE, from));
    }
}

void ploy_lob(World *world, Monster *monster, const Intent *shown) {
    action_report(world, EVENT_SHOT, monster, shown->cells[0]);
    action_strike(world, monster, shown);
    fire_light(world, shown->cells[0]);
}

void ploy_wall(World *world, Monster *monster, const Intent *shown) {
    for (int i = 0; i < shown->cell_count; i++) {
        if (!terrain_can_be_blocked(world, shown->cells[i]))
            continue;
        terrain_set(world, shown->cells[i], TERRAIN_PILLAR);
        action_report(world, EVENT_WALL, monster, shown->cells[i]);
    }
}

void ploy_stoke(World *world, Monster *monster, const Intent *shown) {
    const MonsterInfo *info = monster_info(monster->kind);
    Monster *near[MOST_NEAR];
    (void)shown;
    for (int i = 0, count = monsters_near(world, monster->at, info->reach, near); i < count; i++)
        monster_embolden(world, near[i], info->power);
}

void ploy_drink(World *world, Monster *monster, const Intent *shown) {
    (void)shown;
    if (terrain_is_water(grid_terrain(&world->grid, monster->at)))
        heal_monster(world, monster, monster_info(monster->kind)->power);
}

void ploy_sluice(World *world, Monster *monster, const Intent *shown) {
    (void)shown;
    if (world->next_water == world->water && world->tide_period == 0)
        water_work(world, water_wheel_to_turn(world), monster->at);
}
