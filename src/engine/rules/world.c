#include "engine/rules/world.h"

#include <stddef.h>
#include <string.h>

enum { VALUES_SIZE = offsetof(World, values_end), HASH_LANES = 4 };

#define ADD_SIZE(Type, name) sizeof(Type) + /* NOLINT(bugprone-macro-parentheses) */
_Static_assert(offsetof(World, step) - offsetof(World, grid) ==
                       WORLD_LISTS(ADD_SIZE) sizeof(Grid) &&
                   sizeof(World) - offsetof(World, step) - sizeof(Step) < _Alignof(World) &&
                   offsetof(World, grid) - VALUES_SIZE <= sizeof(void *),
               "a World's values go above values_end, and its arrays in WORLD_LISTS");

void world_begin_step(World *world) {
    Step *step = &world->step;
    *step = (Step){.events = step->events, .learned = step->learned, .luck = step->luck};
    step->events.count = step->learned.count = world->grid.edits.count = 0;
}

static void assign_all_but_cells(World *to, const World *from) {
    memcpy(to, from, VALUES_SIZE);
#define ASSIGN(Type, name) ARRAY_ASSIGN(to->name, from->name);
    WORLD_LISTS(ASSIGN)
    world_begin_step(to);
}

void world_assign(World *to, const World *from) {
    assign_all_but_cells(to, from);
    grid_assign(&to->grid, &from->grid);
}

void world_branch(World *branch, World *trunk) {
    assign_all_but_cells(branch, trunk);
    branch->grid.width = trunk->grid.width;
    branch->grid.height = trunk->grid.height;
    branch->grid.cells = trunk->grid.cells;
}

void world_drop_branch(World *branch) {
    grid_undo(&branch->grid);
    branch->grid.cells = NULL;
}

void world_free(World *world) {
    grid_free(&world->grid);
#define FREE(Type, name) ARRAY_FREE(world->name);
    WORLD_LISTS(FREE)
    ARRAY_FREE(world->step.events);
    ARRAY_FREE(world->step.learned);
    *world = (World){0};
}

size_t world_size(const World *world) {
    size_t size =
        sizeof *world + (size_t)world->grid.width * (size_t)world->grid.height * sizeof(Cell);
#define ADD_ITEMS(Type, name) size += (size_t)world->name.count * sizeof *world->name.items;
    WORLD_LISTS(ADD_ITEMS)
    return size;
}

static inline uint64_t stir(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32U;
}

static inline uint64_t word_at(const char *bytes, size_t index) {
    uint64_t word = 0;
    memcpy(&word, bytes + index * sizeof word, sizeof word);
    return word;
}

/* In lanes, so that the processor works on several words at once. */
static uint64_t hash_bytes(uint64_t hash, const void *block, size_t size) {
    const char *bytes = block;
    uint64_t lanes[HASH_LANES] = {stir(hash, size), 1, 2, 3};
    for (; size >= sizeof lanes; size -= sizeof lanes, bytes += sizeof lanes) {
        lanes[0] = stir(lanes[0], word_at(bytes, 0));
        lanes[1] = stir(lanes[1], word_at(bytes, 1));
        lanes[2] = stir(lanes[2], word_at(bytes, 2));
        lanes[3] = stir(lanes[3], word_at(bytes, 3));
    }
    char rest[sizeof lanes] = {0};
    if (size > 0)
        memcpy(rest, bytes, size);
    for (size_t lane = 0; lane < HASH_LANES; lane++)
        hash = stir(hash, stir(lanes[lane], word_at(rest, lane)));
    return hash;
}

uint64_t world_hash(const World *world) {
    const Grid *grid = &world->grid;
    uint64_t hash = hash_bytes((uint64_t)grid->width, world, VALUES_SIZE);
#define HASH(Type, name)                                                                           \
    if (world->name.count > 0)                                                                     \
        hash = hash_bytes(hash, world->name.items,                                                 \
                          (size_t)world->name.count * sizeof *world->name.items);
    WORLD_LISTS(HASH)
    return hash_bytes(hash, grid->cells, (size_t)grid->width * (size_t)grid->height * sizeof(Cell));
}
