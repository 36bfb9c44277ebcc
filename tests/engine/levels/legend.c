/* A legend gives any character any meaning. */
#include "engine/levels/expect_map.h"

#include "engine/content/glyphs.h"
#include "engine/game.h"
#include "engine/game_state.h"

static void expect_entry_refused(const char *entry, const char *message) {
    char text[200];
    text_format(text, sizeof text, "[legend]\n%s\nmap expedition\n@1<", entry);
    expect_map(text, message, NULL);
}

static void assert_cell(const Level *level, int x, Terrain terrain, ItemKind item, int stat) {
    Cell cell = grid_get(&level->grid, (Point){x, 0});
    assert_int_equal(cell.terrain, terrain);
    assert_int_equal(cell.item, item);
    assert_int_equal(cell.stat, stat);
}

TEST(things_have_their_details_and_their_ground) {
    Parsed parsed = parsed_from_text("[legend]\n"
                                     "0 = hero, facing south, on reeds\n"
                                     "1 = rat, facing north, asleep, carrying ration 7, on water\n"
                                     "2 = bat, on pit\n"
                                     "3 = bomb 9, on shrine\n"
                                     "\u00E9 = note 12, on oil\n"
                                     "map expedition\n<0123\u00E9");
    const Level *level = &parsed.level;
    const Spawn *rat = &level->spawns.items[0];
    assert_string_equal(parsed.messages, "");
    assert_true(level->start.x == 1 && level->outset.facing.value == SOUTH);
    assert_true(rat->kind == MONSTER_RAT && rat->facing == NORTH && rat->asleep);
    assert_true(rat->carries.kind == ITEM_RATION && rat->carries.stat == 7);
    assert_cell(level, 1, TERRAIN_REEDS, ITEM_NONE, 0);
    assert_cell(level, 2, TERRAIN_WATER, ITEM_NONE, 0);
    assert_cell(level, 3, TERRAIN_PIT, ITEM_NONE, 0);
    assert_cell(level, 4, TERRAIN_SHRINE, ITEM_BOMB, 9);
    assert_cell(level, 5, TERRAIN_OIL, ITEM_NOTE, 11);
    parsed_free(&parsed);
}

TEST(every_name_draws_what_its_glyph_does) {
    for (int glyph = '!'; glyph <= '~'; glyph++) {
        GlyphMeaning meaning = glyph_meaning(MODE_EXPEDITION, (char)glyph);
        if (meaning.layer == GLYPH_UNKNOWN || meaning.layer == GLYPH_HERO)
            continue;
        char named[80];
        char drawn[80];
        text_format(named, sizeof named, "1 = %s\nmap expedition as drawn\n<@1*",
                    glyph_meaning_name(meaning));
        text_format(drawn, sizeof drawn, "map expedition as drawn\n<@%c*", glyph);
        expect_same_level(named, "", drawn);
    }
}

static Parsed parsed_with_entry(const char *words, const char *name) {
    char text[100];
    text_format(text, sizeof text, "1 = %s%s\nmap expedition as drawn\n1@<G", words, name);
    Parsed parsed = parsed_from_text(text);
    assert_string_equal(parsed.messages, "");
    return parsed;
}

TEST(every_kind_can_be_named_whether_or_not_it_has_a_glyph) {
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++) {
        Parsed parsed = parsed_with_entry("", monster_info(kind)->name);
        assert_int_equal(parsed.level.spawns.items[0].kind, kind);
        parsed_free(&parsed);
    }
    for (ItemKind kind = ITEM_NONE + 1; kind < ITEM_COUNT; kind++) {
        Parsed parsed = parsed_with_entry("", item_info(kind)->name);
        assert_int_equal(parsed.level.grid.cells[0].item, kind);
        parsed_free(&parsed);
    }
    for (Terrain kind = TERRAIN_PILLAR; kind < TERRAIN_COUNT; kind++) {
        Parsed parsed = parsed_with_entry("", terrain_info(kind)->name);
        assert_int_equal(parsed.level.grid.cells[0].terrain, kind);
        parsed_free(&parsed);
    }
}

TEST(a_trait_stands_before_the_name_or_after_it) {
    for (Trait trait = TRAIT_NONE + 1; trait < TRAIT_COUNT; trait++) {
        char before[40];
        text_format(before, sizeof before, "A %s root mother", trait_names[trait]);
        Parsed forms[] = {parsed_with_entry(before, " asleep"),
                          parsed_with_entry("root mother asleep ", trait_names[trait])};
        for (int i = 0; i < COUNT_OF(forms); i++) {
            const Spawn *spawn = &forms[i].level.spawns.items[0];
            assert_true(spawn->kind == MONSTER_ROOT_MOTHER && spawn->asleep);
            assert_int_equal(spawn->trait, trait);
            parsed_free(&forms[i]);
        }
    }
}

/* Walks into the wheel west of the hero, and waits for the water. */
static void expect_wheel_leaves(const char *wheel, const char *row, const Terrain after[3]) {
    char text[100];
    text_format(text, sizeof text, "1 = %s\n2 = deep water\nmap expedition\n1@%s<", wheel, row);
    Parsed parsed = parsed_from_text(text);
    Game *game = game_create_on((GameSetup){.seed = 1}, &parsed.level);
    game_step(game, command_move(WEST));
    game_step(game, (Command){.kind = COMMAND_WAIT});
    for (int i = 0; i < 3; i++)
        assert_int_equal(grid_terrain(&game->world.grid, (Point){2 + i, 0}), after[i]);
    game_destroy(game);
    parsed_free(&parsed);
}

TEST(a_wheel_works_the_water_that_is_drawn) {
    expect_wheel_leaves("drain", ".~2", (Terrain[]){TERRAIN_FLOOR, TERRAIN_FLOOR, TERRAIN_WATER});
    expect_wheel_leaves("drain", ".~.", (Terrain[]){TERRAIN_FLOOR, TERRAIN_FLOOR, TERRAIN_FLOOR});
    expect_wheel_leaves("sluice", ".~.",
                        (Terrain[]){TERRAIN_FLOOR, TERRAIN_DEEP_WATER, TERRAIN_FLOOR});
    expect_wheel_leaves("sluice", "...", (Terrain[]){TERRAIN_WATER, TERRAIN_WATER, TERRAIN_WATER});
}

TEST(any_character_may_be_given_a_meaning) {
    static const char *const characters[] = {"#",  ";", "=",      ":",         "[",
                                             "\"", "w", "\u2588", "\U0001F9F1"};
    for (int i = 0; i < COUNT_OF(characters); i++) {
        char text[200];
        const char *wall = characters[i];
        text_format(text, sizeof text,
                    "[legend]\n# ====\n%s = wall # a note\nmap expedition\n%s%s%s\n@.<\n%s%s%s",
                    wall, wall, wall, wall, wall, wall, wall);
        expect_map(text, "", "---\n@.<\n---\n");
    }
    expect_map("space = floor\n'@' = hero\n# = a comment\nmap cavern\n@ X", "", "P.X\n");
}

TEST(untidy_entries_read_like_the_tidy_one) {
    static const char *const entries[] = {
        "1=Root Mother,Facing East,Carrying Fire-Flask 2,On Dry_Spring",
        "   1 : the root mother facing right carrying a fire flask x2 on dry spring ; a note",
        "1\u00A0=\u00A0root  mother; on dry spring; carrying fire flask (2 uses); facing east,",
        "\t1\t=\t\"root mother, facing east, carrying fire flask +2, on dry spring\""};
    for (int i = 0; i < COUNT_OF(entries); i++) {
        char text[200];
        text_format(text, sizeof text, " [ Legend ]\r\n%s\r\nmap expedition\r\n<@1", entries[i]);
        expect_same_level(text, "",
                          "1 = root mother, facing east, carrying fire flask 2, on dry spring\n"
                          "map expedition\n<@1");
    }
}

TEST(a_wrong_entry_is_refused_with_what_would_be_right) {
    static const char *const entries[][2] = {
        {"1 = snkae", "2:5: error: \"snkae\" is not known here; did you mean \"snake\"?\n"},
        {"1 = wyvern", "2:5: error: expected a monster, an item, a terrain or the hero, such as "
                       "snake or water, found \"wyvern\"\n"},
        {"1 = rat, carrying troll",
         "2:19: error: expected an item, such as bomb, found \"troll\"\n"},
        {"1 = rat, facing home",
         "2:17: error: expected north, east, south or west, found \"home\"\n"},
        {"1 = rat, cross",
         "2:10: error: expected \"facing\", \"asleep\", \"carrying\", \"on\" or a "
         "trait such as \"plated\", found \"cross\"\n"},
        {"1 = rat, firey", "2:10: error: \"firey\" is not a trait; did you mean \"fiery\"?\n"},
        {"1 = plated key", "2:5: error: \"plated\" is for a monster, not for \"key\"\n"},
        {"1 = plated rat, fiery", "2:17: error: it is plated already, and may have one trait\n"},
        {"1 = key, on altar",
         "2:13: error: \"key\" cannot start on altar; choose ground that it could "
         "stay on, such as floor\n"},
        {"1 = rat, on priest",
         "2:13: error: \"rat\" cannot start on priest; choose ground that it could "
         "stay on, such as floor\n"},
        {"1 = key, asleep", "2:10: error: \"asleep\" is for a monster, not for \"key\"\n"},
        {"1 = key, on oil, on ash", "2:18: error: \"on\" is said twice; keep one\n"},
        {"1 = rat, on pit", "2:13: error: \"rat\" cannot start on pit; choose ground that it could "
                            "stay on, such as floor\n"},
        {"1 = bomb 0", "2:10: error: \"bomb\" takes a number from 1 to 255, not \"0\"\n"},
        {"1 = axe -1", "2:9: error: \"axe\" takes a number from 0 to 255, not \"-1\"\n"},
        {"1 = rat 3", "2:9: error: \"rat\" takes no number; leave out \"3\"\n"},
        {"1 = rat\n1 = bat",
         "3:1: error: line 2 gives this character a meaning already; choose another\n"},
        {"1 = rat\n12 = bat", "3:1: error: a legend's entry begins with one character, as in \"1 = "
                              "snake\", not \"12\"\n"},
    };
    for (int i = 0; i < COUNT_OF(entries); i++)
        expect_entry_refused(entries[i][0], entries[i][1]);
    expect_map("1 = snake\nmap cavern\nP1X",
               "1:5: error: expected the hero or one of Cavern's terrains, such as trap, found "
               "\"snake\"\n",
               NULL);
}

TEST(a_facing_that_a_patrol_overrides_gets_a_warning) {
    expect_map("1 = snake, facing west\nmap expedition\n<@1",
               "1:19: warning: the snake turns east at once to begin its patrol, unless it is "
               "asleep\n",
               "<@S\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_have_their_details_and_their_ground),
        cmocka_unit_test(every_name_draws_what_its_glyph_does),
        cmocka_unit_test(every_kind_can_be_named_whether_or_not_it_has_a_glyph),
        cmocka_unit_test(a_trait_stands_before_the_name_or_after_it),
        cmocka_unit_test(a_wheel_works_the_water_that_is_drawn),
        cmocka_unit_test(any_character_may_be_given_a_meaning),
        cmocka_unit_test(untidy_entries_read_like_the_tidy_one),
        cmocka_unit_test(a_wrong_entry_is_refused_with_what_would_be_right),
        cmocka_unit_test(a_facing_that_a_patrol_overrides_gets_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
