#include "ui/draw/typeset.h"
#include "support/check.h"
#include "ui/easel.h"

static Easel easel;
static Painter *painter;
static Error error;

static int open_easel(void **state __attribute__((unused))) {
    easel = easel_open(1280, 720);
    painter = easel.painter;
    return 0;
}

static int close_easel(void **state __attribute__((unused))) {
    easel_close(&easel);
    return 0;
}

/* The lines on record, with a '|' after each. */
static const char *lines(void) {
    static char text[2048];
    text[0] = '\0';
    int count = 0;
    const TextRecord *records = typeset_records(painter, &count);
    for (int i = 0; i < count; i++)
        text_append(text, sizeof text, "%s|", records[i].text);
    return text;
}

static Rect box_for(const char *text, int line_count) {
    return (Rect){10, 10, typeset_width(painter, text, 1), line_count * LINE_HEIGHT};
}

TEST(capitals_are_fourteen_pixels_tall_and_crisp) {
    typeset_line(painter, box_for("H", 1), "H", (TextStyle){0});
    Rect area = painter_to_pixels(painter, typeset_find(painter, "H")->area);
    Rgb ink = painter_rgb(painter, COLOUR_TEXT);
    assert_int_equal(easel_count(&easel, (Rect){area.x, 0, 1, 720}, ink), 14);
    assert_int_equal(easel_count(&easel, area, ink) + easel_count(&easel, easel_whole(&easel), 0),
                     1280 * 720);
}

TEST(text_wraps_at_spaces_and_line_ends) {
    const char *text = "down the well we go\n\ndéjà vu";
    Rect box = box_for("down the well", 4);
    assert_int_equal(typeset_height(painter, text, box.width, 1), 4 * LINE_HEIGHT);
    assert_int_equal(typeset_paragraph(painter, box, text, (TextStyle){0}), 4 * LINE_HEIGHT);
    assert_string_equal(lines(), "down the well|we go|déjà vu|");
    assert_true(typeset_check(painter, &error));
}

TEST(a_word_too_long_for_a_line_breaks_between_characters) {
    typeset_paragraph(painter, box_for("éé", 3), "ééééé", (TextStyle){0});
    assert_string_equal(lines(), "éé|éé|é|");
    assert_int_equal(typeset_height(painter, "abc", 0, 1), 3 * LINE_HEIGHT);
}

TEST(what_does_not_fit_ends_in_an_ellipsis_and_is_reported) {
    typeset_line(painter, box_for("100%s… ", 1), "100%s of the well", (TextStyle){0});
    assert_string_equal(lines(), "100%s…|");
    assert_false(typeset_check(painter, &error));
    assert_string_equal(error.message, "'100%s…' is cut");
}

TEST(a_paragraph_that_runs_out_of_room_is_reported) {
    typeset_paragraph(painter, box_for("one two", 1), "one\ntwo", (TextStyle){0});
    assert_string_equal(lines(), "one…|");
    assert_false(typeset_check(painter, &error));
}

TEST(outside_text_may_be_elided_but_not_leave_the_window) {
    char title[3000];
    memset(title, 'w', sizeof title - 1);
    title[sizeof title - 1] = '\0';
    typeset_line(painter, box_for("a title", 1), title, (TextStyle){.may_elide = true});
    assert_true(typeset_check(painter, &error));
    typeset_line(painter, (Rect){630, 40, 100, 12}, "too far", (TextStyle){.may_elide = true});
    assert_false(typeset_check(painter, &error));
}

TEST(overlapping_lines_are_reported_unless_a_veil_is_between) {
    typeset_line(painter, box_for("under", 1), "under", (TextStyle){0});
    painter_veil(painter, painter_bounds(painter));
    typeset_line(painter, box_for("over", 1), "over", (TextStyle){0});
    assert_true(typeset_check(painter, &error));
    typeset_line(painter, box_for("clash", 1), "clash", (TextStyle){0});
    assert_false(typeset_check(painter, &error));
    assert_string_equal(error.message, "'clash' overlaps 'over'");
}

TEST(ours_stands_in_for_a_font_that_cannot_be_loaded) {
    int width = typeset_width(painter, "well", 1);
    PainterStyle style = {.high_contrast = true, .font_path = "assets/sprites.json"};
    assert_false(painter_set_style(painter, style, &error));
    assert_non_null(strstr(error.message, "assets/sprites.json"));
    assert_true(painter_is_high_contrast(painter));
    assert_int_equal(typeset_width(painter, "well", 1), width);
}

#define EASEL_TEST(name) cmocka_unit_test_setup_teardown(name, open_easel, close_easel)

int main(void) {
    const struct CMUnitTest tests[] = {
        EASEL_TEST(capitals_are_fourteen_pixels_tall_and_crisp),
        EASEL_TEST(text_wraps_at_spaces_and_line_ends),
        EASEL_TEST(a_word_too_long_for_a_line_breaks_between_characters),
        EASEL_TEST(what_does_not_fit_ends_in_an_ellipsis_and_is_reported),
        EASEL_TEST(a_paragraph_that_runs_out_of_room_is_reported),
        EASEL_TEST(outside_text_may_be_elided_but_not_leave_the_window),
        EASEL_TEST(overlapping_lines_are_reported_unless_a_veil_is_between),
        EASEL_TEST(ours_stands_in_for_a_font_that_cannot_be_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
