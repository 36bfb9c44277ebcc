/* Finds, on the real rules, a way to carry a set piece's prize out unhurt and without a gamble. */
#pragma once

#include "base/memory.h"
#include "base/number.h"
#include "engine/game_state.h"
#include "engine/grid/rects.h"
#include "engine/levels/reach.h"
#include "engine/rules/turn.h"
#include "engine/step.h"

enum { MOST_TURNS = 80, MOST_POSITIONS = 40000, SEEN_SLOTS = 1 << 17, RANKS = 512 };

typedef struct {
    int count;
    Command commands[MOST_TURNS];
} Solution;

typedef struct {
    int greed; /* 1 finds about the shortest way; more finds one sooner */
    bool may_use_move;
} Manner;

typedef struct {
    World world;
    Command command; /* that led here from `parent` */
    int parent, turns, cost;
    int next; /* 1 + the index of the next of its rank, or 0 */
} Position;

typedef struct {
    ARRAY(Position) positions;
    uint64_t seen[SEEN_SLOTS];
    int ranks[RANKS]; /* 1 + the index of the newest that is yet to be tried, or 0 */
    Point prize, key;
    Reach from_door, from_prize, from_key;
    Manner manner;
} Search;

static inline bool is_prize(ItemKind kind) {
    return kind != ITEM_NONE && item_info(kind)->item_class != CLASS_COUNTED;
}

static inline Point find_prize(const Grid *grid) {
    FOR_EACH_CELL (at, grid_whole(grid))
        if (is_prize(grid_get(grid, at).item))
            return at;
    return (Point){0, 0};
}

/* Or the prize, where there is no key to fetch first. */
static inline Point find_key(const Grid *grid) {
    FOR_EACH_CELL (at, grid_whole(grid))
        if (grid_get(grid, at).item == ITEM_KEY)
            return at;
    return find_prize(grid);
}

static inline TerrainSet passable(void) {
    return terrains_walkable() | TERRAIN_BIT(TERRAIN_LOCKED_DOOR);
}

/* False if it was refused, a gamble, or cost health or stolen food. */
static inline bool step_safely(World *world, Command command) {
    if (world->state != STATE_PLAYING || turn_is_gamble(world, command) ||
        !world_step(world, command))
        return false;
    for (int i = 0; i < world->step.events.count; i++)
        if (world->step.events.items[i].type == EVENT_THEFT)
            return false;
    return world->step.damage_taken == 0 && world->state != STATE_DEAD;
}

static inline bool is_solved(const World *world) {
    return world->state == STATE_WON && world->hero.bag_count > 0;
}

/* Blind to what seldom matters. That can lose a solution, but never makes one up. */
static inline uint64_t likeness_of(World *world) {
    Rng dice = world->dice;
    Hero hero = world->hero;
    int turn = world->turn;
    world->dice = (Rng){0};
    world->hero.food = 0;
    world->hero.facing = NORTH;
    world->turn %= VENT_PERIOD;
    uint64_t hash = world_hash(world);
    world->dice = dice;
    world->hero = hero;
    world->turn = turn;
    return hash | 1U;
}

static inline bool is_new(Search *search, World *world) {
    uint64_t likeness = likeness_of(world);
    size_t slot = (likeness >> 1U) % SEEN_SLOTS;
    while (search->seen[slot] != 0 && search->seen[slot] != likeness)
        slot = (slot + 1) % SEEN_SLOTS;
    bool was_empty = search->seen[slot] == 0;
    search->seen[slot] = likeness;
    return was_empty;
}

static inline int steps_left(const Search *search, const World *world) {
    Point at = world->hero.at;
    if (world->hero.bag_count > 0)
        return reach_steps(&search->from_door, at);
    int way_out = reach_steps(&search->from_door, search->prize);
    if (grid_get(&world->grid, search->key).item != ITEM_KEY)
        return reach_steps(&search->from_prize, at) + way_out;
    return reach_steps(&search->from_key, at) + reach_steps(&search->from_key, search->prize) +
           way_out;
}

static inline void add_position(Search *search, Position position, const World *world) {
    int rank =
        clamp(position.cost + search->manner.greed * steps_left(search, world), 0, RANKS - 1);
    world_assign(&position.world, world);
    position.next = search->ranks[rank];
    ARRAY_PUSH(search->positions, position);
    search->ranks[rank] = search->positions.count;
}

/* The index of the most promising position, or -1. */
static inline int take_best(Search *search) {
    for (int rank = 0; rank < RANKS; rank++) {
        int index = search->ranks[rank] - 1;
        if (index >= 0) {
            search->ranks[rank] = search->positions.items[index].next;
            return index;
        }
    }
    return -1;
}

static inline bool monster_is_loose(const World *world, const Monster *monster) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (patrol_may_enter(grid_terrain(&world->grid, point_step(monster->at, way))))
            return true;
    return false;
}

/* A monster that gives up the chase wanders by the dice, which no solution may count on. */
static inline bool chase_is_given_up(const World *before, const World *after) {
    for (int i = 0; i < before->monsters.count; i++)
        if (before->monsters.items[i].mood != MOOD_CALM &&
            after->monsters.items[i].mood == MOOD_CALM &&
            monster_gives_chase(monster_info(after->monsters.items[i].kind)) &&
            monster_is_loose(after, &after->monsters.items[i]))
            return true;
    return false;
}

/* True if the newest position is now a solved one. A hero's move is rated by its food. */
static inline bool expand(Search *search, int index, World *trial) {
    Command commands[MOST_COMMANDS];
    int count = turn_list_legal(&search->positions.items[index].world, false, commands);
    for (int i = 0; i < count; i++) {
        const Position *from = &search->positions.items[index];
        if (commands[i].kind == COMMAND_HERO_MOVE && !search->manner.may_use_move)
            continue;
        world_assign(trial, &from->world);
        if (from->turns == MOST_TURNS || !step_safely(trial, commands[i]) ||
            chase_is_given_up(&from->world, trial) || !is_new(search, trial))
            continue;
        Position to = {.command = commands[i],
                       .parent = index,
                       .turns = from->turns + 1,
                       .cost = from->cost + (commands[i].kind == COMMAND_HERO_MOVE ? 3 : 1)};
        add_position(search, to, trial);
        if (is_solved(trial))
            return true;
    }
    return false;
}

static inline Solution trace_back(const Search *search) {
    const Position *position = &search->positions.items[search->positions.count - 1];
    Solution solution = {.count = position->turns};
    for (; position->turns > 0; position = &search->positions.items[position->parent])
        solution.commands[position->turns - 1] = position->command;
    return solution;
}

static inline void search_free(Search *search) {
    for (int i = 0; i < search->positions.count; i++)
        world_free(&search->positions.items[i].world);
    ARRAY_FREE(search->positions);
    reach_free(&search->from_door);
    reach_free(&search->from_prize);
    reach_free(&search->from_key);
    free(search);
}

/* It is empty if none was found. */
static inline Solution search_for_solution(const World *start, Manner manner) {
    Search *search = memory_zeroed(1, sizeof *search);
    search->manner = manner;
    search->prize = find_prize(&start->grid);
    search->key = find_key(&start->grid);
    search->from_door = reach_measure(&start->grid, start->hero.at, passable());
    search->from_prize = reach_measure(&start->grid, search->prize, passable());
    search->from_key = reach_measure(&start->grid, search->key, passable());
    add_position(search, (Position){.parent = 0}, start);
    World trial = {0};
    Solution solution = {0};
    for (int best = take_best(search); best >= 0 && search->positions.count < MOST_POSITIONS;
         best = take_best(search)) {
        if (expand(search, best, &trial)) {
            solution = trace_back(search);
            break;
        }
    }
    world_free(&trial);
    search_free(search);
    return solution;
}
