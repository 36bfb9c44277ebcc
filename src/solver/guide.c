#include "solver/guide.h"

#include "base/number.h"
#include "engine/grid/rects.h"
#include "engine/rules/bodies.h"

#include <limits.h>

enum { TURNS_FOR_AN_ERRAND = 40, TURNS_FOR_A_MONSTER = 6, HEALTH_FOR_A_TURN = 2 };

static TerrainSet passable(void) {
    return terrains_walkable() | TERRAIN_BIT(TERRAIN_LOCKED_DOOR);
}

/* Where no walk leads, a tool or a move may. */
static int steps_between(const Reach *reach, Point source, Point at) {
    int steps = reach_steps(reach, at);
    return steps != UNREACHED ? steps : reach->width + reach->height + point_distance(source, at);
}

static void find_stairs(Guide *guide, const World *start) {
    Reach from_hero = reach_measure(&start->grid, start->hero.at, passable());
    int nearest = INT_MAX;
    FOR_EACH_CELL (at, grid_whole(&start->grid)) {
        if (!terrain_in(terrains_leading_out(), grid_terrain(&start->grid, at)))
            continue;
        int steps = steps_between(&from_hero, start->hero.at, at);
        if (steps < nearest)
            guide->stairs = at;
        nearest = min_of(nearest, steps);
    }
    reach_free(&from_hero);
    guide->has_stairs = nearest < INT_MAX;
    if (guide->has_stairs)
        guide->from_stairs = reach_measure(&start->grid, guide->stairs, passable());
}

static bool needs_keys(const Guide *guide, const World *start) {
    Reach unlocked = reach_measure(&start->grid, start->hero.at, terrains_walkable());
    bool needs = reach_steps(&unlocked, guide->stairs) == UNREACHED;
    for (int i = 0; i < guide->errand_count; i++)
        needs = needs || reach_steps(&unlocked, guide->errands[i].at) == UNREACHED;
    reach_free(&unlocked);
    return needs;
}

static void add_errands(Guide *guide, const World *start, ItemKind kind) {
    FOR_EACH_CELL (at, grid_whole(&start->grid))
        if (grid_get(&start->grid, at).item == kind && guide->errand_count < MOST_ERRANDS)
            guide->errands[guide->errand_count++] =
                (Errand){at, kind, reach_measure(&start->grid, at, passable())};
}

Guide guide_create(const World *start) {
    Guide guide = {.health = start->hero.health};
    const Goal *goal = &start->goal;
    find_stairs(&guide, start);
    if (goal->last_turn > 0) {
        add_errands(&guide, start, ITEM_RATION);
        return guide;
    }
    if (goal->kind == GOAL_PRIZE && goal->prize != ITEM_NONE) {
        add_errands(&guide, start, goal->prize);
    } else if (goal->kind == GOAL_PRIZE) {
        add_errands(&guide, start, ITEM_SMALL_GOLD);
        add_errands(&guide, start, ITEM_BIG_GOLD);
    }
    if (guide.has_stairs && needs_keys(&guide, start))
        add_errands(&guide, start, ITEM_KEY);
    return guide;
}

void guide_free(Guide *guide) {
    reach_free(&guide->from_stairs);
    for (int i = 0; i < guide->errand_count; i++)
        reach_free(&guide->errands[i].reach);
}

static int steps_to_stairs(const Guide *guide, Point from) {
    return guide->has_stairs ? steps_between(&guide->from_stairs, guide->stairs, from) : 0;
}

/* A key comes before a prize, which may lie behind its door. Returns how many are left. */
static int find_next_errand(const Guide *guide, const World *world, int *steps) {
    int left = 0;
    ItemKind kind = ITEM_NONE;
    for (int i = guide->errand_count - 1; i >= 0; i--) {
        const Errand *errand = &guide->errands[i];
        if (grid_get(&world->grid, errand->at).item != errand->kind)
            continue;
        if (left++ == 0)
            kind = errand->kind;
        if (kind != ITEM_KEY || errand->kind == ITEM_KEY)
            *steps = min_of(*steps, steps_between(&errand->reach, errand->at, world->hero.at));
    }
    return left;
}

/* 0 if nothing is left that must die. */
static int turns_to_slay(const World *world, bool guardians_only) {
    int turns = 0;
    int nearest = INT_MAX;
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *monster = &world->monsters.items[i];
        if (!monster_is_alive(monster) ||
            (guardians_only && !monster_info(monster->kind)->guardian))
            continue;
        turns += TURNS_FOR_A_MONSTER + monster->health;
        nearest = min_of(nearest, point_distance(monster->at, world->hero.at));
    }
    return turns > 0 ? turns + nearest : 0;
}

static bool stairs_are_sealed(const Guide *guide, const World *world) {
    return guide->has_stairs && grid_terrain(&world->grid, guide->stairs) == TERRAIN_SEALED_STAIRS;
}

static int turns_to_survive(const Guide *guide, const World *world) {
    int turns = world->goal.last_turn - world->turn;
    if (world->hero.food > turns)
        return turns;
    int steps = guide->has_stairs && !stairs_are_sealed(guide, world)
                    ? steps_to_stairs(guide, world->hero.at)
                    : TURNS_FOR_AN_ERRAND;
    find_next_errand(guide, world, &steps);
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *monster = &world->monsters.items[i];
        if (monster_is_alive(monster) && monster->carries.kind == ITEM_RATION)
            steps = min_of(steps, point_distance(monster->at, world->hero.at) +
                                      monster->health / HEALTH_FOR_A_TURN);
    }
    return turns + TURNS_FOR_AN_ERRAND + 2 * steps - min_of(world->hero.food, turns);
}

static int turns_to_goal(const Guide *guide, const World *world) {
    if (world->goal.last_turn > 0)
        return turns_to_survive(guide, world);
    if (world->goal.kind == GOAL_MONSTERS)
        return turns_to_slay(world, false);
    int stretch = world->grid.width + world->grid.height + TURNS_FOR_AN_ERRAND;
    int steps = INT_MAX;
    int errands = find_next_errand(guide, world, &steps);
    if (errands > 0)
        return steps + errands * stretch;
    int fight = stairs_are_sealed(guide, world) ? turns_to_slay(world, true) : 0;
    return fight > 0 ? fight + stretch : steps_to_stairs(guide, world->hero.at);
}

int guide_estimate(const Guide *guide, const World *world) {
    int wounds = max_of(guide->health - world->hero.health, 0);
    return max_of(turns_to_goal(guide, world), 0) + wounds / HEALTH_FOR_A_TURN;
}
