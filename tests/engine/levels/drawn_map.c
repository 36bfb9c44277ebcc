/* The drawn-map format, in both modes. */
#include "base/memory.h"
#include "engine/levels/expect_map.h"

#include <stdio.h>
#include <string.h>

TEST(untidy_maps_read_like_the_tidy_one) {
    static const char *const forms[] = {
        "map cavern\nPFTw\nEH.X\n",
        "\xEF\xBB\xBFmap cavern\r\nPFTw\r\nEH.X",
        "\n# a comment\n  MAP\tCavern \r\rPFTw\rEH.X\r",
        "map cavern\r\nPFTw\r\nEH.X\r\n\x1A",
        "map cavern # a comment\nPFT  \t\nEH.X\u00A0\n \n\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        expect_map(forms[i], "", "PFTw\nEH.X\n");
}

TEST(the_first_line_gives_the_mode_and_may_give_a_title) {
    Parsed parsed = parsed_from_text("map expedition: The Gate\n@>");
    assert_string_equal(parsed.messages, "");
    assert_int_equal(parsed.level.mode, MODE_EXPEDITION);
    assert_string_equal(parsed.level.title, "The Gate");
    parsed_free(&parsed);
}

TEST(expedition_things_are_ready_to_play) {
    Parsed parsed = parsed_from_text("map expedition\n@?$%\n?SZR\n<");
    const Level *level = &parsed.level;
    assert_level_picture(level, level_whole(level), "@?$%\n?SZR\n<---\n");
    assert_int_equal(grid_get(&level->grid, (Point){1, 0}).stat, 0);
    assert_int_equal(grid_get(&level->grid, (Point){0, 1}).stat, 1);
    assert_int_not_equal(grid_get(&level->grid, (Point){2, 0}).item, ITEM_NONE);
    assert_true(grid_get(&level->grid, (Point){3, 0}).stat > 0);
    assert_int_equal(level->spawns.items[0].facing, EAST);
    assert_int_equal(level->spawns.items[1].facing, NORTH);
    assert_int_equal(level->spawns.items[2].facing, WEST);
    parsed_free(&parsed);
}

TEST(a_doubtful_map_plays_with_a_warning) {
    expect_map("map expedition\n@GX", "", "@GX\n");
    expect_map("map expedition\n@.X",
               "2:3: warning: sealed stairs open when a guardian falls, and the map has none\n",
               "@.X\n");
    expect_map("map cavern\nP.PX", "2:3: warning: a second hero is left out; the first is kept\n",
               "P..X\n");
    expect_map("map cavern\nP.", "1:1: warning: the map has no exit (X), so it cannot be won\n",
               "P.\n");
    expect_map("map cavern\n\nP.\n\n.X",
               "4:1: warning: a blank line inside the map is drawn as a row of wall\n"
               "5:2: warning: the exit cannot be reached, so the map cannot be won\n",
               "P.\nww\n.X\n");
}

TEST(a_bad_map_is_refused_with_the_place) {
    expect_map("map cavern\nP\u00E9X", "2:2: error: unknown glyph \"\u00E9\" in this cavern map\n",
               NULL);
    expect_map("map cavern\n\tPX", "2:1: error: a tab cannot stand in a map; use spaces or wall\n",
               NULL);
    expect_map("map cavern\n.X", "1:1: error: the map has no hero; draw one as P\n", NULL);
    expect_map("map expedition", "1:1: error: the map has no hero; draw one as @\n", NULL);
}

TEST(every_unknown_glyph_is_reported) {
    expect_map("map cavern\n####\n.@J>\n#.J",
               "2:1: error: unknown glyph \"#\" in this cavern map; walls are w\n"
               "3:2: error: unknown glyph \"@\" in this cavern map; the hero is P\n"
               "3:3: error: unknown glyph \"J\" in this cavern map\n"
               "3:4: error: unknown glyph \">\" in this cavern map; the exit is X\n"
               "4:1: error: unknown glyph \"#\" in this cavern map; walls are w\n"
               "4:3: error: unknown glyph \"J\" in this cavern map\n",
               NULL);
}

TEST(a_line_that_is_nearly_a_header_is_named) {
    static const char *const lines[][2] = {
        {"map expedition - Hall", "\"map expedition: Hall\""},
        {"map expedition The Hall", "\"map expedition: The Hall\""},
        {"map expediton", "\"map expedition\""},
        {"mpa Cavren: Hall", "\"map cavern: Hall\""},
        {"map: cavern", "\"map cavern\""},
        {"cavern map", "\"map cavern\""},
        {"Expedition", "\"map expedition\""},
        {"map", "\"map cavern\", \"map expedition\" or \"map puzzle\""},
        {"map dungeon", "\"map cavern\", \"map expedition\" or \"map puzzle\""},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        char text[64];
        char message[200];
        text_format(text, sizeof text, "# a note\n%s\n|@.<|\n", lines[i][0]);
        text_format(message, sizeof message,
                    "2:1: error: \"%s\" is nearly a map's header; write %s\n", lines[i][0],
                    lines[i][1]);
        expect_map(text, message, NULL);
    }
}

TEST(a_room_list_may_have_a_title_that_is_nearly_a_header) {
    static const char *const texts[] = {"Map, cavern\n1X2 h0,0 z0,1",
                                        "map expediton\n1X2 h0,0 z0,1"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Parsed parsed = parsed_from_text(texts[i]);
        assert_string_equal(parsed.messages, "");
        assert_int_equal(parsed.level.mode, MODE_ROOMS);
        parsed_free(&parsed);
    }
    expect_map("Cavern\n1X0",
               "2:1: error: 1X0 has a side of 0; a room needs at least 1 row and 1 "
               "column\n",
               NULL);
}

TEST(a_box_in_another_games_wall_gets_a_warning) {
    expect_map("map expedition\n#####\n#@.<#\n#####",
               "2:1: warning: the border is drawn in \"#\", which means hallway here, not wall; "
               "draw walls as - and |, or put \"# = wall\" under [legend] above the map line\n",
               "#####\n#@.<#\n#####\n");
    expect_map("map expedition\n\n www\nww@ww\nw...<\nwwwww",
               "3:2: warning: the border is drawn in \"w\", which means waders here, not wall; "
               "draw walls as - and |, or put \"w = wall\" under [legend] above the map line\n",
               " www-\nww@ww\nw...<\nwwwww\n");
    expect_map("map expedition as drawn\n###\n@.<\n###", "", "###\n@.<\n###\n");
    expect_map("map expedition\n@###<", "", "@###<\n");
    expect_map("map expedition\n ####\n@#  <\n-----", "", " ####\n@#  <\n-----\n");
}

/* `glyphs` are the hero's, the one that fills the map, and the way out's. */
static Parsed parse_filled(const char *heading, const char *glyphs, size_t width, int height) {
    char *text = memory_zeroed(LEVEL_MAX_BYTES, 1);
    char *rows = text + sprintf(text, "%s", heading);
    char *end = rows;
    for (int y = 0; y < height; y++)
        end += width + (size_t)sprintf((char *)memset(end, glyphs[1], width) + width, "\r\n");
    rows[0] = glyphs[0];
    end[-3] = glyphs[2];
    Parsed parsed = parsed_from_text(text);
    free(text);
    return parsed;
}

TEST(a_map_may_be_1000_cells_a_side) {
    Parsed largest = parse_filled("map cavern\n", "P.X", 1000, 1000);
    Parsed wide = parse_filled("map cavern\n", "P.X", 1001, 2);
    Parsed tall = parse_filled("map cavern\n", "P.X", 2, 1001);
    assert_string_equal(largest.messages, "");
    assert_int_equal(level_count_terrain(&largest.level, TERRAIN_FLOOR), 1000 * 1000 - 1);
    assert_string_equal(wide.messages, "2:1001: error: a map may have at most 1000 columns\n");
    assert_string_equal(tall.messages, "1002:1: error: a map may have at most 1000 rows\n");
    parsed_free(&largest);
    parsed_free(&wide);
    parsed_free(&tall);
}

TEST(monsters_past_the_limit_are_left_out) {
    Parsed parsed = parse_filled("map expedition\n", "@R<", 1000, 101);
    assert_string_equal(parsed.messages, "102:2: warning: a map may have at most 100000 monsters; "
                                         "this one and the rest are left out\n");
    assert_int_equal(parsed.level.spawns.count, 100000);
    parsed_free(&parsed);
}

TEST(errors_past_the_limit_are_counted) {
    Parsed parsed = parse_filled("map cavern\n", "0J1", 3, 1000);
    assert_int_equal(parsed.diagnostics.count, LEVEL_MAX_ERRORS + 1);
    assert_string_equal(parsed.diagnostics.items[LEVEL_MAX_ERRORS].message,
                        "only the first 1000 of 1002 errors are listed");
    parsed_free(&parsed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_maps_read_like_the_tidy_one),
        cmocka_unit_test(the_first_line_gives_the_mode_and_may_give_a_title),
        cmocka_unit_test(expedition_things_are_ready_to_play),
        cmocka_unit_test(a_doubtful_map_plays_with_a_warning),
        cmocka_unit_test(a_bad_map_is_refused_with_the_place),
        cmocka_unit_test(every_unknown_glyph_is_reported),
        cmocka_unit_test(a_line_that_is_nearly_a_header_is_named),
        cmocka_unit_test(a_room_list_may_have_a_title_that_is_nearly_a_header),
        cmocka_unit_test(a_box_in_another_games_wall_gets_a_warning),
        cmocka_unit_test(a_map_may_be_1000_cells_a_side),
        cmocka_unit_test(monsters_past_the_limit_are_left_out),
        cmocka_unit_test(errors_past_the_limit_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
