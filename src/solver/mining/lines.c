#include "solver/mining/lines.h"

#include "base/memory.h"
#include "engine/grid/rects.h"
#include "engine/levels/reach.h"
#include "engine/step.h"
#include "solver/likeness.h"
#include "solver/search.h"

#include <limits.h>

enum { FIRST_SLOTS = 256, MOST_THOUGHTLESS_TURNS = 64 };

/* A set of hashes, in which 0 marks a free slot. */
typedef struct {
    uint64_t *slots;
    size_t size, count;
} Hashes;

/* A depth-first count of winning lines. */
typedef struct Tally {
    int (*list)(const struct Tally *tally, const World *world, Command commands[MOST_COMMANDS]);
    TerrainSet open; /* for list_straight */
    Effort *effort;
    int found, enough;
    World *worlds; /* by the turns that are left */
    World spoilt;
    Hashes barren; /* positions from which no line wins */
} Tally;

int lines_shortest(const World *start, int most_turns, Effort *effort, Commands *line) {
    Search *search = search_create(start, (Manner){.most_turns = most_turns, .memory = SIZE_MAX});
    SearchState state = search_advance(search, effort->turns_left);
    effort->turns_left -= search_work(search);
    Commands unwanted = {0};
    Commands *way = line ? line : &unwanted;
    int turns = state == SEARCH_EXHAUSTED ? 0 : LINES_UNKNOWN;
    if (state == SEARCH_FOUND) {
        search_write_way(search, way);
        turns = way->count;
    }
    ARRAY_FREE(unwanted);
    search_destroy(search);
    return turns;
}

static Hashes hashes_create(size_t size) {
    return (Hashes){memory_zeroed(size, sizeof(uint64_t)), size, 0};
}

static uint64_t *hashes_slot(const Hashes *hashes, uint64_t hash) {
    size_t place = (size_t)(hash % hashes->size);
    while (hashes->slots[place] != 0 && hashes->slots[place] != hash)
        place = (place + 1) % hashes->size;
    return &hashes->slots[place];
}

static void hashes_add(Hashes *hashes, uint64_t hash) {
    *hashes_slot(hashes, hash) = hash;
    if (2 * ++hashes->count <= hashes->size)
        return;
    Hashes old = *hashes;
    *hashes = hashes_create(2 * old.size);
    for (size_t i = 0; i < old.size; i++)
        if (old.slots[i] != 0)
            hashes_add(hashes, old.slots[i]);
    free(old.slots);
}

/* The turns that are left stand for every cycle of turns that a likeness could heed. */
static uint64_t hash_position(Tally *tally, int turns) {
    world_assign(&tally->spoilt, &tally->worlds[turns]);
    return likeness_of(&tally->spoilt, (Consulted){.food = true}) + (uint64_t)turns;
}

static bool is_over(const Tally *tally) {
    return tally->found >= tally->enough || tally->effort->turns_left <= 0;
}

static void explore(Tally *tally, int turns) {
    uint64_t hash = hash_position(tally, turns);
    if (*hashes_slot(&tally->barren, hash) != 0)
        return;
    int found_before = tally->found;
    World *next = &tally->worlds[turns - 1];
    Command commands[MOST_COMMANDS];
    int count = tally->list(tally, &tally->worlds[turns], commands);
    for (int i = 0; i < count && !is_over(tally); i++) {
        tally->effort->turns_left--;
        world_assign(next, &tally->worlds[turns]);
        if (!world_step(next, commands[i]))
            continue;
        if (next->state == STATE_WON)
            tally->found++;
        else if (next->state == STATE_PLAYING && turns > 1)
            explore(tally, turns - 1);
    }
    if (tally->found == found_before)
        hashes_add(&tally->barren, hash);
}

static int count_wins(Tally tally, const World *start, int turns) {
    tally.worlds = memory_zeroed((size_t)turns + 1, sizeof(World));
    tally.barren = hashes_create(FIRST_SLOTS);
    world_assign(&tally.worlds[turns], start);
    explore(&tally, turns);
    for (int i = 0; i <= turns; i++)
        world_free(&tally.worlds[i]);
    free(tally.worlds);
    world_free(&tally.spoilt);
    free(tally.barren.slots);
    return tally.found < tally.enough && is_over(&tally) ? LINES_UNKNOWN : tally.found;
}

static int list_all(const Tally *tally, const World *world, Command commands[MOST_COMMANDS]) {
    (void)tally;
    return world_list_commands(world, commands);
}

int lines_count(const World *start, int turns, int enough, Effort *effort) {
    return count_wins((Tally){.list = list_all, .effort = effort, .enough = enough}, start, turns);
}

static bool is_wanted(const World *world, Point at) {
    Cell cell = grid_get(&world->grid, at);
    if (world->goal.kind == GOAL_MONSTERS)
        return cell.occupant != 0;
    if (goal_opens_stairs(&world->goal, &world->hero))
        return terrain_info(cell.terrain)->ends_floor;
    return cell.item != ITEM_NONE;
}

static int steps_to_wanted(const World *world, Point from, TerrainSet open) {
    if (!terrain_in(open, grid_terrain(&world->grid, from)))
        return INT_MAX;
    Reach reach = reach_measure(&world->grid, from, open);
    int fewest = INT_MAX;
    FOR_EACH_CELL (at, grid_whole(&world->grid)) {
        int steps = reach_steps(&reach, at);
        if (steps != UNREACHED && steps < fewest && is_wanted(world, at))
            fewest = steps;
    }
    reach_free(&reach);
    return fewest;
}

static int list_straight(const Tally *tally, const World *world, Command commands[MOST_COMMANDS]) {
    int count = 0, fewest = INT_MAX;
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        int steps = steps_to_wanted(world, point_step(world->hero.at, way), tally->open);
        if (steps < fewest) {
            fewest = steps;
            count = 0;
        }
        if (steps == fewest && steps != INT_MAX)
            commands[count++] = command_move(way);
    }
    if (world->goal.kind == GOAL_SURVIVE)
        commands[count++] = (Command){.kind = COMMAND_WAIT};
    return count;
}

/* Those on this board that a careful walker would go round. */
static TerrainSet hazards_of(const World *world) {
    TerrainSet hazards = 0;
    FOR_EACH_CELL (at, grid_whole(&world->grid)) {
        Terrain terrain = grid_terrain(&world->grid, at);
        if (hero_terrain_damage(&world->hero, terrain) > 0 ||
            hero_step_cost(&world->hero, terrain) > hero_step_cost(&world->hero, TERRAIN_FLOOR))
            hazards |= TERRAIN_BIT(terrain);
    }
    return hazards;
}

int lines_thoughtless(const World *start, Effort *effort) {
    Tally tally = {list_straight, terrains_walkable(), effort, .enough = 1};
    int wins = count_wins(tally, start, MOST_THOUGHTLESS_TURNS);
    TerrainSet hazards = hazards_of(start);
    if (wins != 0 || hazards == 0)
        return wins;
    tally.open &= ~hazards;
    return count_wins(tally, start, MOST_THOUGHTLESS_TURNS);
}
