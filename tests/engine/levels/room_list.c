/* The room-list format: what it means, the untidy forms that mean the same, warnings and refusals.
 */
#include "base/memory.h"
#include "base/text.h"
#include "support/check.h"
#include "support/parsed.h"

#include <stdio.h>
#include <string.h>

#define TIDY "3X5 de1 h0,0 g2,4 p1,1 e0,3\n4X4 dw2 M1,1 z3,3\n"

static void expect_first_room(const char *text, const char *messages, const char *picture) {
    Parsed parsed = parsed_from_text(text);
    assert_string_equal(parsed.messages, messages);
    assert_true(parsed.ok);
    assert_level_picture(&parsed.level, parsed.level.rooms.items[0], picture);
    parsed_free(&parsed);
}

static void expect_refusal(const char *bytes, size_t length, const char *message) {
    Parsed parsed = parsed_from_bytes(bytes, length);
    assert_false(parsed.ok);
    assert_null(parsed.level.grid.cells);
    if (!strstr(parsed.messages, message))
        fail_msg("expected %s, got %s", message, parsed.messages);
    parsed_free(&parsed);
}

#define EXPECT_REFUSAL(literal, message) expect_refusal(literal, sizeof(literal) - 1, message)

TEST(each_letter_places_its_thing) {
    expect_first_room("3X8 dn1 de2 ds7 dw0 h0,0 g0,1 G0,2 w0,3 W0,4 e0,5 p0,6 t0,7 "
                      "a1,0 z1,1 s1,2 M1,3 A2,0 B2,1 S2,2 Z2,3 T2,4",
                      "",
                      "--+-------\n"
                      "+@*8)(]!*|\n"
                      "|><<T....|\n"
                      "|ABSZT...+\n"
                      "--------+-\n");
}

TEST(rooms_stand_in_rows_of_three) {
    Parsed parsed = parsed_from_text("2X9 de0 h0,0\n7X2 de0\n1X1 de0\n3X3 de0 z1,1");
    const Rect *rooms = parsed.level.rooms.items;
    assert_int_equal(parsed.level.rooms.count, 4);
    assert_true(rooms[0].x + rooms[0].width < rooms[1].x && rooms[1].x < rooms[2].x);
    assert_true(rooms[0].y == rooms[1].y && rooms[1].y == rooms[2].y);
    assert_true(rooms[3].x == rooms[0].x && rooms[3].y > rooms[1].y + rooms[1].height);
    parsed_free(&parsed);
}

TEST(weak_monsters_are_the_first_four_evenly_and_act_in_file_order) {
    char text[16384] = "40X40 h39,39 z39,38";
    for (int i = 1199; i >= 0; i--)
        text_append(text, sizeof text, " m%d,%d", i / 40, i % 40);
    Parsed parsed = parsed_from_text(text);
    int counts[MONSTER_COUNT] = {0};
    for (int i = 0; i < parsed.level.spawns.count; i++) {
        Spawn spawn = parsed.level.spawns.items[i];
        counts[spawn.kind]++;
        assert_int_equal(spawn.at.x - parsed.level.rooms.items[0].x - 1, (1199 - i) % 40);
    }
    for (MonsterKind kind = MONSTER_AQUATOR; kind <= MONSTER_ZOMBIE; kind++)
        assert_between(counts[kind], 250, 350);
    assert_int_equal(counts[MONSTER_TROLL], 0);
    parsed_free(&parsed);
}

TEST(untidy_files_read_like_the_tidy_one) {
    static const char *const forms[] = {
        "3X5 de1 h0,0 g2,4 p1,1 e0,3\r\n4X4 dw2 M1,1 z3,3\r\n",
        "3X5 de1 h0,0 g2,4 p1,1 e0,3\r4X4 dw2 M1,1 z3,3",
        ("\xEF\xBB\xBF" TIDY),
        "\n \t\n3X5 de1 h0,0 g2,4 p1,1 e0,3\n\n\n  4X4 dw2 M1,1 z3,3  \n\n",
        "3X5\tde1\u00A0h0,0   g2,4 \t p1,1 e0,3\n4X4 dw2 M1,1 z3,3\u00A0\n",
        "3x5 de1 h0,0 g2,4 p1,1 e0,3\n4\u00D74 dw2 M1,1 z3,3\n",
        "3 X 5 de 1 h 0,0 g2, 4 p 1 , 1 e0 ,3\n4X 4 d w 2 M1,1 z3,3\n",
        "3X5, de1, h0,0, g2,4; p1,1 ;e0,3,\n4X4,dw2,M1,1;z3,3;\n",
        "3X5 DE1 H0,0 g2,4 P1,1 E0,3\n4X4 Dw2 M1,1 z3,3\n",
        "# de4\n3X5 de1 h0,0 g2,4 p1,1 e0,3# g1,2\n  # more\n4X4 dw2 M1,1 z3,3 #\n",
        "3X5 h0,0 g2,4 de1 p1,1 e0,3 de1\n04X04 M01,01 z3,3 dw2\n",
        "3X5de1h0,0g2,4p1,1e0,3\n4x4dw2M1,1z3,3\n",
        "3X5 de1 h0,0 g2,4 p1,1 e0,3\r\n4X4 dw2 M1,1 z3,3\x1A",
        (TIDY "\x1A\r\n"),
        ("The Cellar, 2nd try\n" TIDY),
    };
    Parsed tidy = parsed_from_text(TIDY);
    for (int i = 0; i < COUNT_OF(forms); i++) {
        Parsed untidy = parsed_from_text(forms[i]);
        assert_string_equal(untidy.messages, "");
        assert_true(level_same(&tidy.level, &untidy.level));
        parsed_free(&untidy);
    }
    parsed_free(&tidy);
}

TEST(a_title_is_plain_text) {
    static const char *const titles[][2] = {
        {"  Caf\u00E9\t100%s \x1B[1m # by me\n" TIDY, "Caf\u00E9 100%s ?[1m"},
        {"# first\n\nCellar #2\n" TIDY, "Cellar #2"},
        {"Map of the 10X16 room\n" TIDY, "Map of the 10X16 room"},
        {"2016\n" TIDY, "2016"},
    };
    for (int i = 0; i < COUNT_OF(titles); i++) {
        Parsed parsed = parsed_from_text(titles[i][0]);
        assert_string_equal(parsed.messages, "");
        assert_string_equal(parsed.level.title, titles[i][1]);
        parsed_free(&parsed);
    }
    expect_first_room(
        "Title\nAuthor\n1X2 h0,0 z0,1",
        "2:1: warning: \"Author\" is not a room, and the level has its title; left out\n",
        "----\n|@<|\n----\n");
}

TEST(a_stray_thing_moves_to_the_nearest_free_cell_in_reading_order) {
    expect_first_room(
        "3X3 h1,1 g1,1 p1,1 w9,99999999999999999999 z2,2",
        "1:10: warning: g1,1 is on a taken cell; moved to 0,1\n"
        "1:15: warning: p1,1 is on a taken cell; moved to 1,0\n"
        "1:20: warning: w9,99999999999999999999 is outside this 3X3 room; moved to 1,2\n",
        "-----\n"
        "|.*.|\n"
        "|!@)|\n"
        "|..<|\n"
        "-----\n");
}

TEST(a_stray_thing_takes_a_cell_by_a_door_only_when_it_must) {
    expect_first_room("1X4 de0 h0,0 z0,1 g0,9 p0,9 w0,9",
                      "1:19: warning: g0,9 is outside this 1X4 room; moved to 0,2\n"
                      "1:24: warning: p0,9 is outside this 1X4 room; moved to 0,3\n"
                      "1:29: warning: w0,9 is outside this 1X4 room, which is full; left out\n",
                      "------\n"
                      "|@<*!+\n"
                      "------\n");
}

TEST(the_hero_is_never_left_out) {
    expect_first_room(
        "1X2 z0,0 g0,0 h0,0",
        "1:10: warning: g0,0 is on a taken cell of this 1X2 room, which is full; left out\n"
        "1:15: warning: h0,0 is on a taken cell; moved to 0,1\n",
        "----\n|<@|\n----\n");
    expect_first_room(
        "1X2 z0,0 g0,1 h0,0",
        "1:10: warning: g0,1 gives its cell to the hero, as the room is full; left out\n"
        "1:15: warning: h0,0 is on a taken cell; moved to 0,1\n",
        "----\n|<@|\n----\n");
}

TEST(there_is_always_one_hero) {
    expect_first_room("1X1 de0 z0,0\n3X3 dw0",
                      "2:1: warning: the level has no hero; one starts in this room at 1,1\n",
                      "---\n|<+\n---\n");
    expect_first_room(
        "1X3 h0,0 z0,1 h0,2",
        "1:15: warning: h0,2 is another hero; left out, and the one on line 1 is kept\n",
        "-----\n|@<.|\n-----\n");
}

TEST(doors_are_mended) {
    expect_first_room(
        "2X3 ds3 h0,0 z0,1",
        "1:5: warning: ds3 is past the end of the south wall of this 2X3 room; moved to 2\n",
        "-----\n|@<.|\n|...|\n---+-\n");
    expect_first_room("2X2 z1,1\n1X1 dw0 h0,0", "1:1: warning: this room has no door; added de0\n",
                      "----\n|..+\n|.<|\n----\n");
}

TEST(missing_stairs_are_not_added) {
    expect_first_room("1X2 h0,0",
                      "0:0: warning: the level has no stairs (a or z), so it cannot be won\n",
                      "----\n|@.|\n----\n");
}

TEST(a_broken_token_is_one_warning_and_spares_its_neighbours) {
    static const char *const tokens[] = {"r1,1",  "w,3",   "h, 4, 5", "g1",     "g-1,0",
                                         "g0,-1", "dq1",   "de",      "big0,2", "g0,2,0",
                                         "g0.2",  "g0,2x", "\u00E9"};
    for (int i = 0; i < COUNT_OF(tokens); i++) {
        char text[64];
        char message[200];
        text_format(text, sizeof text, "1\u00D73 h0,0 %s z0,1", tokens[i]);
        text_format(
            message, sizeof message,
            "1:10: warning: \"%s\" is not a door such as de4 or a thing such as g8,7; left out\n",
            tokens[i]);
        expect_first_room(text, message, "-----\n|@<.|\n-----\n");
    }
}

TEST(a_slip_in_a_line_that_is_run_together_spares_its_neighbours) {
    expect_first_room(
        "1X3h0,0r0,2z0,1",
        "1:8: warning: \"r0,2\" is not a door such as de4 or a thing such as g8,7; left out\n",
        "-----\n|@<.|\n-----\n");
}

TEST(bad_files_are_refused_with_the_cause) {
    EXPECT_REFUSAL("", "0:0: error: the file has no rooms");
    EXPECT_REFUSAL("A title\n# and a comment\n", "0:0: error: the file has no rooms");
    EXPECT_REFUSAL("\xFF\xFE"
                   "3\0X\0",
                   "1:1: error: the file is UTF-16");
    EXPECT_REFUSAL("\xFE\xFF\0"
                   "3\0X",
                   "1:1: error: the file is UTF-16");
    EXPECT_REFUSAL("3X3\r\n# caf\xE9\n", "2:6: error: the file is not UTF-8 text (byte 0xE9)");
    EXPECT_REFUSAL("3X3 \0", "1:5: error: the file is not UTF-8 text (byte 0x00)");
    EXPECT_REFUSAL("3X3\n\n1010 de7",
                   "3:1: error: expected a room size such as 10X16, found \"1010\"\n");
    EXPECT_REFUSAL("1010 de7\n3X3", "1:1: error: expected a room size");
    EXPECT_REFUSAL(" h1,1 3X3\n3X3", "1:2: error: expected a room size");
    EXPECT_REFUSAL("3X3\nThe end", "2:1: error: expected a room size");
    EXPECT_REFUSAL("3X0", "1:1: error: 3X0 has a side of 0");
    EXPECT_REFUSAL("129X1", "1:1: error: 129X1 is past the limit of 128 cells a side");
    EXPECT_REFUSAL("1X4294967297", "is past the limit of 128");
}

TEST(files_past_a_limit_are_refused) {
    char *text = memory_zeroed(LEVEL_MAX_BYTES + 1, 1);
    for (int i = 0; i < 101; i++)
        text_append(text, LEVEL_MAX_BYTES, "1X1 de0\n");
    expect_refusal(text, strlen(text), "101:1: error: a level may have at most 100 rooms");
    expect_refusal(text, LEVEL_MAX_BYTES + 1,
                   "0:0: error: the file is larger than the limit of 1 MiB");
    free(text);
}

TEST(the_largest_level_loads_with_its_warnings_capped) {
    enum { ROOMS = 100, HEAPED = 2000 };
    char *text = memory_zeroed(LEVEL_MAX_BYTES, 1);
    char *end = text;
    for (int room = 0; room < ROOMS; room++) {
        end += sprintf(end, room == 0 ? "128X128 de0 h9,99 z99,9" : "\n128X128 de0");
        for (int i = 0; i < HEAPED; i++)
            end += sprintf(end, " g0,0");
    }
    Parsed parsed = parsed_from_text(text);
    assert_true(parsed.ok);
    assert_int_equal(level_count_items(&parsed.level, ITEM_SMALL_GOLD), ROOMS * HEAPED);
    assert_int_equal(parsed.diagnostics.count, LEVEL_MAX_WARNINGS + 1);
    assert_string_equal(parsed.diagnostics.items[LEVEL_MAX_WARNINGS].message,
                        "198900 more warnings are not listed");
    parsed_free(&parsed);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_letter_places_its_thing),
        cmocka_unit_test(rooms_stand_in_rows_of_three),
        cmocka_unit_test(weak_monsters_are_the_first_four_evenly_and_act_in_file_order),
        cmocka_unit_test(untidy_files_read_like_the_tidy_one),
        cmocka_unit_test(a_title_is_plain_text),
        cmocka_unit_test(a_stray_thing_moves_to_the_nearest_free_cell_in_reading_order),
        cmocka_unit_test(a_stray_thing_takes_a_cell_by_a_door_only_when_it_must),
        cmocka_unit_test(the_hero_is_never_left_out),
        cmocka_unit_test(there_is_always_one_hero),
        cmocka_unit_test(doors_are_mended),
        cmocka_unit_test(missing_stairs_are_not_added),
        cmocka_unit_test(a_broken_token_is_one_warning_and_spares_its_neighbours),
        cmocka_unit_test(a_slip_in_a_line_that_is_run_together_spares_its_neighbours),
        cmocka_unit_test(bad_files_are_refused_with_the_cause),
        cmocka_unit_test(files_past_a_limit_are_refused),
        cmocka_unit_test(the_largest_level_loads_with_its_warnings_capped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
