/* The tools, and the palette that feeds them. */
#include "editor/scribe.h"

#include "editor/palette.h"
#include "editor/sketch.h"

#include <string.h>

#define HEAD "map expedition\n"

typedef void Stroke(Chart *chart, Paint paint, Point from, Point to);

static void check_stroke(Stroke *stroke, const char *words, Point from, Point to,
                         const char *before, const char *after) {
    Manuscript *m = scribe_open(before);
    Chart wanted = chart_copy(manuscript_chart(m));
    stroke(&wanted, words ? scribe_paint(words) : (Paint){.kind = PAINT_ERASER}, from, to);
    scribe_draw(m, &wanted);
    assert_ends_as(m, after);
}

static void fill(Chart *chart, Paint paint, Point from, Point to) {
    (void)from;
    stroke_fill(chart, paint, to);
}

static void move(Chart *chart, Paint paint, Point from, Point to) {
    (void)paint;
    stroke_move(chart, from, to);
}

TEST(shapes_cover_what_they_should) {
    const char *floor = HEAD "....\n....\n....\n";
    check_stroke(stroke_line, "water", (Point){3, 2}, (Point){0, 0}, floor,
                 HEAD "~~..\n.~~.\n..~~\n");
    check_stroke(stroke_rectangle, "pit", (Point){2, 1}, (Point){1, 2}, floor,
                 HEAD "....\n.__.\n.__.\n");
    check_stroke(stroke_outline, "wall", (Point){0, 0}, (Point){3, 2}, floor,
                 HEAD "----\n-..-\n----\n");
}

TEST(a_fill_goes_under_things_and_stops_at_corners) {
    check_stroke(fill, "water", (Point){0}, (Point){0, 0}, HEAD ".k-.\n.-..\n",
                 "[legend]\n1 = key, on water\n\n" HEAD "~1-.\n~-..\n");
    check_stroke(fill, "rat", (Point){0}, (Point){0, 0}, HEAD ".k..\n.-..\n", HEAD "Rk..\nR-..\n");
}

TEST(ground_that_cannot_bear_a_thing_takes_its_place) {
    check_stroke(stroke_line, "pit", (Point){0, 0}, (Point){2, 0}, HEAD "RBk\n",
                 "[legend]\n1 = bat, on pit\n\n" HEAD "_1_\n");
    check_stroke(stroke_line, "rat", (Point){0, 0}, (Point){1, 0}, HEAD "-<\n", HEAD "RR\n");
}

TEST(the_eraser_takes_the_thing_before_its_ground) {
    check_stroke(stroke_line, NULL, (Point){0, 0}, (Point){1, 0}, "1 = key, on water\n" HEAD "1~\n",
                 HEAD "~.\n");
}

TEST(there_is_only_ever_one_hero) {
    check_stroke(stroke_rectangle, "hero", (Point){1, 0}, (Point){2, 0}, HEAD "@..@\n",
                 HEAD "..@.\n");
}

TEST(a_move_leaves_the_ground_and_swaps_with_what_is_in_the_way) {
    check_stroke(move, NULL, (Point){0, 0}, (Point){1, 0}, "1 = key, on water\n" HEAD "1.\n",
                 HEAD "~k\n");
    check_stroke(move, NULL, (Point){0, 0}, (Point){2, 0}, HEAD "@.R\n", HEAD "R.@\n");
    check_stroke(move, NULL, (Point){0, 0}, (Point){2, 0}, HEAD "<.R\n", HEAD "R.<\n");
}

TEST(an_edge_stops_at_the_limits) {
    Chart chart = chart_create(MODE_CAVERN, CHART_MAX_SIDE, 1);
    assert_false(chart_move_edge(&chart, WEST, true));
    assert_false(chart_move_edge(&chart, SOUTH, false));
    assert_true(chart_move_edge(&chart, WEST, false));
    chart_free(&chart);
}

static void check_can_be_painted(Manuscript *manuscript, const Paint *paint) {
    Description description = paint_describe(paint, manuscript_properties(manuscript));
    assert_true(description.title[0] && description.text[0]);
    assert_null(strchr(description.text, '{'));
    Chart wanted = chart_copy(manuscript_chart(manuscript));
    stroke_line(&wanted, *paint, (Point){3, 2}, (Point){3, 2});
    scribe_draw(manuscript, &wanted);
    Sketch sketch = {0};
    sketch_update(&sketch, manuscript);
    assert_true(sketch.playable);
    sketch_free(&sketch);
    manuscript_undo(manuscript);
}

TEST(the_palette_has_all_that_a_mode_allows_and_each_can_be_painted) {
    for (NewKind kind = 0; kind < NEW_KIND_COUNT; kind++) {
        Manuscript *m = manuscript_create(kind);
        Palette palette = palette_create(manuscript_chart(m)->mode);
        int terrains = 0;
        for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
            terrains += terrain_is_of_mode(palette.mode, terrain);
        assert_int_equal(palette.pages[PAGE_GROUND].count, terrains + 1);
        assert_int_equal(palette.pages[PAGE_ITEMS].count, kind == NEW_CAVERN ? 0 : ITEM_COUNT - 1);
        assert_int_equal(palette.pages[PAGE_MONSTERS].count,
                         kind == NEW_CAVERN ? 0 : MONSTER_COUNT);
        for (int page = 0; page < palette.page_count; page++)
            for (int i = 0; i < palette.pages[page].count; i++)
                check_can_be_painted(m, &palette.pages[page].items[i]);
        palette_free(&palette);
        manuscript_destroy(m);
    }
}

TEST(an_items_numbers_are_those_of_the_reader) {
    assert_int_equal(item_number_range(ITEM_SPEAR).lowest, 0);
    assert_int_equal(item_number_range(ITEM_BOMB).lowest, 1);
    assert_int_equal(item_number_range(ITEM_BOMB).highest, 255);
    assert_int_equal(item_number_range(ITEM_NOTE).highest, 12);
    assert_true(item_number_range(ITEM_KEY).highest < item_number_range(ITEM_KEY).lowest);
    assert_string_equal(item_phrase(scribe_paint("note 4").meaning.item).text, "note 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_cover_what_they_should),
        cmocka_unit_test(a_fill_goes_under_things_and_stops_at_corners),
        cmocka_unit_test(ground_that_cannot_bear_a_thing_takes_its_place),
        cmocka_unit_test(the_eraser_takes_the_thing_before_its_ground),
        cmocka_unit_test(there_is_only_ever_one_hero),
        cmocka_unit_test(a_move_leaves_the_ground_and_swaps_with_what_is_in_the_way),
        cmocka_unit_test(an_edge_stops_at_the_limits),
        cmocka_unit_test(the_palette_has_all_that_a_mode_allows_and_each_can_be_painted),
        cmocka_unit_test(an_items_numbers_are_those_of_the_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
