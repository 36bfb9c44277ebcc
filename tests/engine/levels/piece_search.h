/* Has the solver's search carry a set piece's prize out, unhurt and without a gamble. */
#pragma once

#include "engine/grid/rects.h"
#include "engine/rules/turn.h"
#include "engine/step.h"
#include "solver/search.h"

enum { MOST_TURNS = 80, MOST_POSITIONS = 400000, SEARCH_MEMORY = 64 << 20 };

typedef struct {
    int count;
    Command commands[MOST_TURNS];
} PieceSolution;

static inline bool is_prize(ItemKind kind) {
    return kind != ITEM_NONE && item_info(kind)->item_class != CLASS_COUNTED;
}

static inline Point find_prize(const Grid *grid) {
    FOR_EACH_CELL (at, grid_whole(grid))
        if (is_prize(grid_get(grid, at).item))
            return at;
    return (Point){0, 0};
}

/* The last step cost neither health nor stolen food. */
static inline bool is_unhurt(const World *world) {
    for (int i = 0; i < world->step.events.count; i++)
        if (world->step.events.items[i].type == EVENT_THEFT)
            return false;
    return world->step.damage_taken == 0 && world->state != STATE_DEAD;
}

/* Nor may the prize be used, or the stairs serve as a place to stand. */
static inline bool is_safe_step(const World *before, Command command, const World *after) {
    bool on_stairs = terrain_info(grid_terrain(&after->grid, after->hero.at))->ends_floor;
    return command.kind != COMMAND_USE && command.kind != COMMAND_DROP &&
           !turn_is_gamble(before, command) && is_unhurt(after) &&
           on_stairs == (after->state == STATE_WON);
}

/* It is empty if none was found. Only `manner`'s order, limit of turns and filter are read. */
static inline PieceSolution search_for_solution(const World *start, Manner manner) {
    World world = {0};
    world_assign(&world, start);
    world.goal = (Goal){GOAL_PRIZE, .prize = grid_get(&world.grid, find_prize(&world.grid)).item};
    manner.dice = DICE_IGNORED;
    manner.memory = SEARCH_MEMORY;
    Search *search = search_create(&world, manner);
    Commands way = {0};
    if (search_advance(search, MOST_POSITIONS) == SEARCH_FOUND)
        search_write_way(search, &way);
    PieceSolution solution = {.count = way.count};
    array_copy_items(solution.commands, way.items, way.count, sizeof *way.items);
    ARRAY_FREE(way);
    search_destroy(search);
    world_free(&world);
    return solution;
}
