/* What a change to the map does to the file's text. */
#include "editor/scribe.h"

#include "editor/sketch.h"
#include "support/shell.h"

#include <string.h>

TEST(only_the_changed_cell_changes) {
    Manuscript *m =
        scribe_open("\xEF\xBB\xBF; mine\r\nfood=9   # tight\r\n\r\nMAP  Puzzle:  Lane \r\n"
                    "-----   # the top\r\n|@.<|  \r\n-----\x1A");
    scribe_dab(m, 2, 1, "snake");
    assert_ends_as(m, "\xEF\xBB\xBF; mine\r\nfood=9   # tight\r\n\r\nMAP  Puzzle:  Lane \r\n"
                      "-----   # the top\r\n|@S<|  \r\n-----\x1A");
}

TEST(a_legend_comes_and_goes_with_its_things) {
    Manuscript *m = scribe_open("map puzzle\r\n@...<\r\n");
    scribe_dab(m, 1, 0, "plated scorpion, asleep, carrying bomb 2");
    scribe_dab(m, 2, 0, "deep water");
    scribe_dab(m, 3, 0, "deep water");
    assert_text(m, "[legend]\r\n1 = plated scorpion, asleep, carrying bomb 2\r\n2 = deep water\r\n"
                   "\r\nmap puzzle\r\n@122<\r\n");
    Chart wanted = chart_copy(manuscript_chart(m));
    stroke_line(&wanted, (Paint){.kind = PAINT_ERASER}, (Point){1, 0}, (Point){3, 0});
    scribe_draw(m, &wanted);
    assert_ends_as(m, "map puzzle\r\n@...<\r\n");
}

TEST(the_authors_characters_are_used_and_kept) {
    Manuscript *m = scribe_open("[legend]\n# = wall\né = rat, asleep ; dozy\nJ = lamp\n"
                                "map expedition\n@..é<\n");
    scribe_dab(m, 1, 0, "wall");
    scribe_dab(m, 2, 0, "hallway");
    scribe_dab(m, 3, 0, "floor");
    scribe_dab(m, 3, 0, "pillar");
    assert_ends_as(m, "[legend]\n# = wall\né = rat, asleep ; dozy\nJ = lamp\n1 = hallway\n"
                      "map expedition\n@#1O<\n");
}

TEST(a_changed_thing_keeps_its_entry_unless_it_shares_it) {
    Manuscript *m = scribe_open("z = rat,asleep # zzz\ny = bat\nmap expedition\n@zyy<\n");
    scribe_dab(m, 1, 0, "water");
    scribe_dab(m, 2, 0, "pit");
    assert_ends_as(m, "z = rat, asleep, on water # zzz\ny = bat\n1 = bat, on pit\n"
                      "map expedition\n@z1y<\n");
}

TEST(rock_at_the_end_of_a_row_is_not_lost_with_the_spaces) {
    Manuscript *m = scribe_open("map expedition\n@<..\n");
    scribe_dab(m, 2, 0, "rock");
    scribe_dab(m, 3, 0, "rock");
    assert_ends_as(m, "[legend]\n1 = rock\n\nmap expedition\n@< 1\n");
}

TEST(short_and_blank_rows_grow_only_as_far_as_they_must) {
    Manuscript *m = scribe_open("map expedition\n@....<\n..\n\n.\n");
    scribe_dab(m, 3, 1, "floor");
    scribe_dab(m, 1, 2, "water");
    assert_ends_as(m, "map expedition\n@....<\n..-.\n-~\n.\n");
}

TEST(a_row_that_would_read_as_words_makes_the_map_as_drawn) {
    Manuscript *m = scribe_open("map expedition: Arms\n@...<  # the way out\na.e\n");
    scribe_dab(m, 1, 1, "map");
    assert_ends_as(m, "# the way out\nmap expedition as drawn: Arms\n@...<\naxe\n");
}

TEST(a_spreadsheet_stays_one) {
    Manuscript *m = scribe_open("map expedition,,,\n-,-,-,-\n@,.,.,<\n-,-,-,-\n");
    scribe_dab(m, 1, 1, "oil");
    scribe_dab(m, 2, 1, "reeds");
    scribe_move_edge(m, SOUTH, true);
    assert_ends_as(m, "map expedition,,,\n-,-,-,-\n@,\",\",\"\"\"\",<\n.,.,.,.\n-,-,-,-\n");
}

TEST(walls_move_with_the_edges) {
    Manuscript *m = scribe_open("map puzzle\n----\n|@<| # here we are\n----");
    scribe_move_edge(m, EAST, true);
    scribe_move_edge(m, NORTH, true);
    scribe_move_edge(m, SOUTH, true);
    assert_text(m, "map puzzle\n-----\n|...|\n|@<.| # here we are\n|...|\n-----");
    scribe_move_edge(m, WEST, false);
    scribe_move_edge(m, NORTH, false);
    assert_ends_as(m, "map puzzle\n----\n|<.| # here we are\n|..|\n----");
}

static void paint_height(Manuscript *manuscript, Point at, int height) {
    Chart wanted = chart_copy(manuscript_chart(manuscript));
    stroke_line(&wanted, (Paint){.kind = PAINT_HEIGHT, .height = height}, at, at);
    scribe_draw(manuscript, &wanted);
}

TEST(heights_come_and_go_and_follow_the_map) {
    Manuscript *m = scribe_open("water = 1\n\nmap puzzle\n@.<\n...\n");
    paint_height(m, (Point){1, 1}, 0);
    scribe_move_edge(m, NORTH, true);
    assert_text(m, "water = 1\n\n[heights]\n222\n222\n202\n\nmap puzzle\n...\n@.<\n...\n");
    Sketch sketch = {0};
    sketch_update(&sketch, m);
    assert_int_equal(view_cell(&sketch.view, (Point){1, 2}).terrain, TERRAIN_WATER);
    sketch_free(&sketch);
    paint_height(m, (Point){1, 2}, HIGHEST_GROUND);
    assert_ends_as(m, "water = 1\n\nmap puzzle\n...\n@.<\n...\n");
}

TEST(a_full_legend_refuses_and_changes_nothing) {
    Manuscript *m = scribe_open("map expedition\n@<\n");
    for (int i = 0; i < 200; i++)
        scribe_move_edge(m, EAST, true);
    scribe_move_edge(m, SOUTH, true);
    Error error;
    int drawn = 0;
    for (bool fits = true; fits; drawn += fits) {
        Meaning item = scribe_paint(drawn % 2 ? "spear" : "axe").meaning;
        item.item.stat = drawn / 2;
        Chart wanted = chart_copy(manuscript_chart(m));
        stroke_set(&wanted, (Point){2 + drawn / 2, drawn % 2}, item);
        int revision = manuscript_revision(m);
        fits = manuscript_draw(m, &wanted, &error);
        assert_int_equal(manuscript_revision(m), revision + fits);
    }
    assert_int_equal(drawn, LEGEND_MAX_ENTRIES);
    assert_contains(error.message, "at most 256 entries");
    manuscript_destroy(m);
}

TEST(a_gesture_is_undone_as_one_and_a_change_forgets_the_redo) {
    Manuscript *m = scribe_open("map puzzle\n@...<\n");
    manuscript_begin_gesture(m);
    scribe_dab(m, 1, 0, "floor");
    scribe_dab(m, 1, 0, "water");
    scribe_dab(m, 2, 0, "water");
    manuscript_end_gesture(m);
    scribe_dab(m, 3, 0, "rat");
    assert_true(manuscript_undo(m));
    assert_text(m, "map puzzle\n@~~.<\n");
    assert_true(manuscript_undo(m));
    assert_text(m, "map puzzle\n@...<\n");
    assert_false(manuscript_undo(m));
    assert_true(manuscript_redo(m));
    scribe_dab(m, 3, 0, "bat");
    assert_false(manuscript_redo(m));
    assert_ends_as(m, "map puzzle\n@~~B<\n");
}

TEST(an_unfinished_map_is_still_sketched) {
    Manuscript *m = scribe_open("goal = prize\nmap puzzle\n.S..\n...<\n");
    Sketch sketch = {0};
    sketch_update(&sketch, m);
    assert_false(sketch.playable);
    assert_contains(sketch_worst_problem(&sketch)->message, "no hero");
    assert_int_equal(sketch.view.height, 2);
    assert_false(view_contains(&sketch.view, sketch.view.hero.at));
    assert_int_equal(view_monster_at(&sketch.view, (Point){1, 0})->intent.kind, INTENT_STEP);
    scribe_dab(m, 0, 1, "hero");
    sketch_update(&sketch, m);
    assert_contains(sketch_worst_problem(&sketch)->message, "no prize");
    assert_int_equal(sketch.view.hero.at.y, 1);
    sketch_free(&sketch);
    manuscript_destroy(m);
}

static void check_refused(const char *text, const char *why) {
    Bytes bytes = bytes_of(text);
    Error error;
    assert_null(manuscript_open(&bytes, "it.txt", &error));
    assert_contains(error.message, why);
    ARRAY_FREE(bytes);
}

TEST(what_cannot_be_edited_says_why) {
    char wide[400];
    text_format(wide, sizeof wide, "map expedition\n@%0*d\n", CHART_MAX_SIDE, 0);
    memset(strchr(wide, '@') + 1, '.', CHART_MAX_SIDE);
    check_refused(wide, "it.txt is 257 by 1, and the editor takes at most 256 by 256");
    check_refused("3X7 h1,1\n", "it.txt is a room list");
    check_refused("map cavern\nP.?X\n", "it.txt:2:3: error: unknown glyph");
    check_refused("food = lots\nmap cavern\nP.X\n", "it.txt:1:8: error: food takes");
    check_refused("map cavern\nP.X\n# \xFF\n", "not UTF-8");
    check_refused("map puzle\n@.<\n", "nearly a map's header");
    check_refused("map puzzle\n", "error: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_changed_cell_changes),
        cmocka_unit_test(a_legend_comes_and_goes_with_its_things),
        cmocka_unit_test(the_authors_characters_are_used_and_kept),
        cmocka_unit_test(a_changed_thing_keeps_its_entry_unless_it_shares_it),
        cmocka_unit_test(rock_at_the_end_of_a_row_is_not_lost_with_the_spaces),
        cmocka_unit_test(short_and_blank_rows_grow_only_as_far_as_they_must),
        cmocka_unit_test(a_row_that_would_read_as_words_makes_the_map_as_drawn),
        cmocka_unit_test(a_spreadsheet_stays_one),
        cmocka_unit_test(walls_move_with_the_edges),
        cmocka_unit_test(heights_come_and_go_and_follow_the_map),
        cmocka_unit_test(a_full_legend_refuses_and_changes_nothing),
        cmocka_unit_test(a_gesture_is_undone_as_one_and_a_change_forgets_the_redo),
        cmocka_unit_test(an_unfinished_map_is_still_sketched),
        cmocka_unit_test(what_cannot_be_edited_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
