/* Nothing that a World holds can be left out of a copy, a hash or a save. */
#include "base/memory.h"
#include "engine/game.h"
#include "engine/game_state.h"
#include "store/codecs/schemas.h"
#include "support/check.h"

#include <string.h>

/* The tables nest a few levels deep. NOLINTBEGIN(misc-no-recursion) */
static size_t first_unsaved(const Field *fields, size_t size, const Field *skipped);

static void mark_saved(const Field *fields, bool *saved, size_t size, const Field *skipped) {
    for (const Field *field = fields; field && field->name; field++) {
        bool has_gap = field->schema->kind == SCHEMA_STRUCT && field->schema->fields &&
                       first_unsaved(field->schema->fields, field->size, skipped) < field->size;
        if (field == skipped || field->offset >= size || has_gap)
            continue;
        size_t items = field->form == FIELD_COUNTED ? (size_t)field->limit : 1;
        memset(saved + field->offset, true, items * field->size);
        if (field->form == FIELD_COUNTED)
            memset(saved + field->count_offset, true, sizeof(int));
    }
}

/* The offset of the first byte that no row but `skipped` covers; `size` if there is none. */
static size_t first_unsaved(const Field *fields, size_t size, const Field *skipped) {
    bool *saved = memory_zeroed(size, sizeof *saved);
    mark_saved(fields, saved, size, skipped);
    if (fields == world_schema.fields) { /* game_resume takes these from the campaign */
        memset(saved + offsetof(World, rules), true, sizeof(Ruleset));
        memset(saved + offsetof(World, is_last_floor), true, sizeof(int));
    }
    size_t first = 0;
    while (first < size && saved[first])
        first++;
    free(saved);
    return first;
}
/* NOLINTEND(misc-no-recursion) */

static bool list_is_saved(size_t offset, const Field *skipped) {
    for (const Field *field = world_schema.fields; field->name; field++)
        if (field->offset == offset && field != skipped)
            return first_unsaved(field->schema->fields, field->size, skipped) == field->size;
    return false;
}

/* NULL if all of a World is saved. */
static const char *unsaved_part(const Field *skipped) {
    size_t size = offsetof(World, values_end);
#define CHECK_LIST(Type, name)                                                                     \
    if (!list_is_saved(offsetof(World, name), skipped))                                            \
        return #name;
    WORLD_LISTS(CHECK_LIST)
    return first_unsaved(world_schema.fields, size, skipped) < size ? "values" : NULL;
}

TEST(every_byte_of_a_world_has_a_row_in_the_save) {
    if (unsaved_part(NULL))
        fail_msg("part of the World's %s has no row in schemas.c, or is padding",
                 unsaved_part(NULL));
}

/* Returns how many rows it tried. NOLINTNEXTLINE(misc-no-recursion) */
static int assert_each_row_is_missed(const Field *fields) {
    int tried = 0;
    for (const Field *field = fields; field->name; field++) {
        bool kept_elsewhere =
            fields == world_schema.fields && strstr("extras vows width height", field->name);
        if (!kept_elsewhere && !unsaved_part(field))
            fail_msg("\"%s\" could go unnoticed", field->name);
        tried += 1 + (field->schema->fields ? assert_each_row_is_missed(field->schema->fields) : 0);
    }
    return tried;
}

TEST(that_test_fails_without_any_one_row) {
    assert_between(assert_each_row_is_missed(world_schema.fields), 50, 1000);
}

static void assert_each_byte_counts(World *world, void *block, size_t size) {
    World copy = {0};
    uint64_t before = world_hash(world);
    assert_true(size > 0);
    for (unsigned char *byte = block; size-- > 0; byte++) {
        *byte ^= 1U;
        world_assign(&copy, world);
        assert_true(world_hash(world) != before);
        assert_true(world_hash(&copy) == world_hash(world));
        *byte ^= 1U;
    }
    world_free(&copy);
}

TEST(every_byte_of_a_world_is_copied_and_hashed) {
    Game *game = game_create((GameSetup){.seed = 1});
    World *world = &game->world;
    assert_each_byte_counts(world, world, offsetof(World, values_end));
    assert_each_byte_counts(world, world->grid.cells,
                            (size_t)world->grid.width * (size_t)world->grid.height * sizeof(Cell));
#define CHECK_BYTES(Type, name)                                                                    \
    ARRAY_RESERVE(world->name, 1);                                                                 \
    memset(world->name.items, 0, sizeof *world->name.items);                                       \
    world->name.count = 1;                                                                         \
    assert_each_byte_counts(world, world->name.items, sizeof *world->name.items);
    WORLD_LISTS(CHECK_BYTES)
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_byte_of_a_world_has_a_row_in_the_save),
        cmocka_unit_test(that_test_fails_without_any_one_row),
        cmocka_unit_test(every_byte_of_a_world_is_copied_and_hashed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
