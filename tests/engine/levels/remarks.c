/* Words among the rows of a drawn map, and rows that only look like words. */
#include "engine/levels/expect_map.h"

#define ROWS "------\n|@*s<|\n------\n"
#define TIDY "map expedition\n" ROWS
#define LEFT_OUT                                                                                   \
    "\" reads as words, not glyphs; left out. Notes belong above the map line, after a #\n"

/* Each line is tried above the rows and below them. */
static void expect_left_out(const char *line, bool warned) {
    char text[200];
    char message[200] = "";
    text_format(text, sizeof text, "map expedition\n%s\n\n" ROWS, line);
    if (warned)
        text_format(message, sizeof message, "2:1: warning: \"%s" LEFT_OUT, line);
    expect_same_level(text, message, TIDY);
    text_format(text, sizeof text, TIDY "%s", line);
    if (warned)
        message[0] = '5';
    expect_same_level(text, message, TIDY);
}

TEST(a_comment_above_or_below_the_rows_is_left_out) {
    static const char *const comments[] = {"# a small test",
                                           "#a small test",
                                           "  # test",
                                           "// by me",
                                           "; first try",
                                           "# v2",
                                           "### The Hall ###",
                                           "# the @ is left of the <",
                                           "# TODO",
                                           "# 2024-05-01",
                                           "# \u5C0F\u3055\u3044"};
    for (int i = 0; i < COUNT_OF(comments); i++)
        expect_left_out(comments[i], false);
}

TEST(a_sentence_is_left_out_with_a_warning) {
    static const char *const sentences[] = {
        "made by me", "Made by Jo, 2024.", "MADE BY ME",   "Author: Bob",          "(c) 2024 Bob",
        "Level 1",    "a small test",      "It's a trap!", "fait \u00E0 No\u00EBl"};
    for (int i = 0; i < COUNT_OF(sentences); i++)
        expect_left_out(sentences[i], true);
}

TEST(words_between_rows_or_beside_one_are_left_out) {
    expect_same_level("map expedition\n------\n# the hall\n|@*s<|\n------",
                      "3:1: warning: \"# the hall" LEFT_OUT, TIDY);
    expect_same_level(
        "map expedition\n------ # the top\n|@*s<|  # a long way to the stairs\n------", "", TIDY);
    expect_same_level("map expedition\n------\n|@*s<|  start here\n------",
                      "3:9: warning: \"start here" LEFT_OUT, TIDY);
    expect_same_level("map cavern\nww # the top wall\nPX\nmade by me",
                      "4:1: warning: \"made by me" LEFT_OUT, "map cavern\nww\nPX");
}

TEST(one_word_is_drawn_with_a_warning) {
    expect_map("map expedition\n@.<\naxe",
               "3:1: warning: \"axe\" looks like a word, but is drawn as glyphs; if it is a note, "
               "put it above the map line, after a #\n",
               "@.<\naxe\n");
}

TEST(rows_that_only_look_like_words_are_drawn) {
    static const char *const rows[] = {
        "| axe bow |", "# #  ## # #", "#  a   b  #", "RRR SSS ZZZ", "a b c d e f",
        "ooo eee iii", "..ab.. .ao.", ";;; ,,, ;;;", "#ab. ....##", "sh dc km qz",
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        char picture[64];
        char text[80];
        text_format(picture, sizeof picture, "@.........<\n%s\n", rows[i]);
        text_format(text, sizeof text, "map expedition\n%s", picture);
        expect_map(text, "", picture);
    }
    expect_map("map cavern\nP.....X\nTHE FEE", "", "P.....X\nTHE FEE\n");
}

TEST(a_map_as_drawn_has_no_remarks) {
    expect_map("map expedition as drawn: Words\n@......<\n# my axe", "", "@......<\n# my axe\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_comment_above_or_below_the_rows_is_left_out),
        cmocka_unit_test(a_sentence_is_left_out_with_a_warning),
        cmocka_unit_test(words_between_rows_or_beside_one_are_left_out),
        cmocka_unit_test(one_word_is_drawn_with_a_warning),
        cmocka_unit_test(rows_that_only_look_like_words_are_drawn),
        cmocka_unit_test(a_map_as_drawn_has_no_remarks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
