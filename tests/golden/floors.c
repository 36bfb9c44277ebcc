/* Every generated floor is what 1.0 made from that seed. Whole games are in games.jsonl. */
#include "base/text.h"
#include "engine/campaigns/campaign.h"
#include "engine/levels/generate.h"
#include "support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* FNV-1a, over names rather than enum values, whose order may change. */
static void add_text(uint64_t *digest, const char *text) {
    for (size_t i = 0; i <= strlen(text); i++)
        *digest = (*digest ^ (unsigned char)text[i]) * 0x100000001B3U;
}

static void add_numbers(uint64_t *digest, int first, int second) {
    char text[32];
    text_format(text, sizeof text, "%d %d", first, second);
    add_text(digest, text);
}

static void add_item(uint64_t *digest, Item item) {
    add_text(digest, item_info(item.kind)->name);
    add_numbers(digest, item.stat, 0);
}

static uint64_t digest_of(const Level *level) {
    uint64_t digest = 0xCBF29CE484222325U;
    add_text(&digest, theme_names[level->theme]);
    add_numbers(&digest, level->grid.width, level->grid.height);
    add_numbers(&digest, level->start.x, level->start.y);
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        add_text(&digest, terrain_info(level->grid.cells[i].terrain)->name);
        add_item(&digest, cell_item(level->grid.cells[i]));
    }
    for (int i = 0; i < level->spawns.count; i++) {
        const Spawn *spawn = &level->spawns.items[i];
        add_text(&digest, monster_info(spawn->kind)->name);
        add_text(&digest, direction_names[spawn->facing]);
        add_text(&digest, spawn->asleep ? "asleep" : "awake");
        add_numbers(&digest, spawn->at.x, spawn->at.y);
        add_item(&digest, spawn->carries);
    }
    return digest;
}

static FILE *released;

/* Frees the level. */
static void assert_released(Level level, uint64_t seed, const char *what, int number) {
    char now[128];
    char then[128] = "";
    text_format(now, sizeof now, "%s %s, seed %" PRIu64 ", %d: %016" PRIx64 "\n",
                mode_names[level.mode], what, seed, number, digest_of(&level));
    level_free(&level);
    assert_non_null(fgets(then, sizeof then, released));
    assert_string_equal(now, then);
}

TEST(every_seed_gives_the_floors_that_it_gave) {
    released = fopen("tests/golden/1.0/floors.txt", "r");
    assert_non_null(released);
    for (uint64_t count = 0; count < 24; count++) {
        uint64_t seed = count < 12 ? count : count * 0x9E3779B97F4A7C15U;
        int side = 8 + 4 * (int)count;
        assert_released(generate_rooms(seed), seed, "floor", 1);
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            const char *name = difficulty_names[difficulty];
            assert_released(generate_floor((GameSetup){.mode = MODE_CAVERN,
                                                       .seed = seed,
                                                       .width = side,
                                                       .height = 16,
                                                       .difficulty = difficulty},
                                           (FloorPlace){.depth = 1}),
                            seed, name, side);
            for (int depth = 1; depth <= 9; depth++)
                assert_released(generate_floor((GameSetup){.seed = seed, .difficulty = difficulty},
                                               (FloorPlace){.depth = depth}),
                                seed, name, depth);
        }
    }
    for (int depth = 1; depth <= 6; depth++)
        assert_released(generate_floor((GameSetup){.tutorial = true}, (FloorPlace){.depth = depth}),
                        0, "tutorial", depth);
    assert_int_equal(fgetc(released), EOF);
    assert_int_equal(fclose(released), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_seed_gives_the_floors_that_it_gave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
