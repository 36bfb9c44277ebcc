#include "engine/minds/ploys.h"

#include "engine/minds/figures.h"
#include "engine/minds/marks.h"
#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"
#include "engine/rules/hazards.h"

static void begin_ploy(const World *world, Monster *monster, IntentKind kind) {
    begin_blow(world, monster, kind);
    monster->intent.damage = 0;
}

static bool show_without_cells(Monster *monster, IntentKind kind) {
    monster->intent = (Intent){.kind = kind};
    return true;
}

/* One that fights, and so is worth helping. */
static bool has_friend_near(const World *world, const Monster *monster) {
    Monster *near[MOST_NEAR];
    int count = monsters_near(world, monster->at, monster_info(monster->kind)->reach, near);
    for (int i = 0; i < count; i++)
        if (near[i]->mood == MOOD_HUNTING && near[i]->kind != monster->kind)
            return sees_hero(world, monster);
    return false;
}

bool blow_gnaw(World *world, Monster *monster) {
    Point ration;
    if (!find_ration(world, monster, &ration))
        return blow_lunge(world, monster);
    if (point_distance(ration, monster->at) > 1)
        return false;
    monster->facing = point_toward(monster->at, ration);
    monster->intent = (Intent){.kind = INTENT_EAT, .cell_count = 1, .cells = {ration}};
    return true;
}

bool blow_push(World *world, Monster *monster) {
    if (!blow_sweep(world, monster))
        return false;
    monster->intent.kind = INTENT_PUSH;
    return true;
}

bool show_hook(World *world, Monster *monster) {
    int reach = monster_info(monster->kind)->reach;
    if (!hero_in_line(world, monster, reach))
        return false;
    begin_ploy(world, monster, INTENT_PULL);
    mark_line(world, monster, monster->at, monster->facing, reach);
    return true;
}

bool blow_pull(World *world, Monster *monster) {
    return blow_sweep(world, monster) || show_hook(world, monster);
}

bool blow_swap(World *world, Monster *monster) {
    if (blow_lunge(world, monster))
        return true;
    /* Every other turn, or it would never come within reach. */
    if (chance_beat(world, monster->id, 2) != 0 ||
        !hero_in_line(world, monster, monster_info(monster->kind)->reach))
        return false;
    begin_ploy(world, monster, INTENT_SWAP);
    mark_across(world, monster, world->hero.at, monster->facing);
    return true;
}

bool show_dust(World *world, Monster *monster) {
    if (!hero_in_range(world, monster, 1))
        return false;
    begin_ploy(world, monster, INTENT_DUST);
    mark(world, monster, world->hero.at);
    mark_sides(world, monster, world->hero.at, 1);
    return true;
}

bool blow_dust(World *world, Monster *monster) {
    return blow_bite(world, monster) ||
           (terrain_is_bare(world, world->hero.at) && show_dust(world, monster));
}

bool blow_rally(World *world, Monster *monster) {
    return blow_bite(world, monster) ||
           (has_friend_near(world, monster) && show_without_cells(monster, INTENT_RALLY));
}

bool blow_stoke(World *world, Monster *monster) {
    return blow_bite(world, monster) ||
           (has_friend_near(world, monster) && show_without_cells(monster, INTENT_STOKE));
}

bool blow_gulp(World *world, Monster *monster) {
    bool thirsty = monster->health + monster_info(monster->kind)->power <= monster->max_health;
    if (thirsty && terrain_is_water(grid_terrain(&world->grid, monster->at)))
        return show_without_cells(monster, INTENT_DRINK);
    return blow_spit(world, monster);
}

bool show_sluice(World *world, Monster *monster) {
    (void)world;
    return show_without_cells(monster, INTENT_SLUICE);
}

bool blow_sluice(World *world, Monster *monster) {
    bool is_due = chance_beat(world, 0, monster_info(monster->kind)->power) == 0;
    if (is_due && world->tide_period == 0 && sees_hero(world, monster))
        return show_sluice(world, monster);
    return blow_lunge(world, monster);
}

bool show_wall(World *world, Monster *monster) {
    Direction toward = point_toward(monster->at, world->hero.at);
    Point left = point_step(world->hero.at, direction_left(toward));
    Point right = point_step(world->hero.at, direction_right(toward));
    if (!hero_in_range(world, monster, 1) ||
        !(terrain_can_be_blocked(world, left) || terrain_can_be_blocked(world, right)))
        return false;
    begin_ploy(world, monster, INTENT_WALL);
    if (terrain_can_be_blocked(world, left))
        mark(world, monster, left);
    if (terrain_can_be_blocked(world, right))
        mark(world, monster, right);
    return true;
}

/* It builds and strikes by turns, and its pattern_step says which is next. */
bool blow_wall(World *world, Monster *monster) {
    if (monster->pattern_step == 0 && show_wall(world, monster)) {
        monster->pattern_step = 1;
        return true;
    }
    if (!blow_reach(world, monster))
        return false;
    monster->pattern_step = 0;
    return true;
}
