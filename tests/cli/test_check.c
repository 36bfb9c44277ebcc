/* --check, and level files that cannot be played. */
#include "cli/expect.h"

static void write_levels(void) {
    shell_write_file("tidy", "map cavern\nPT.X\n");
    shell_write_file("untidy", "2X3 h0,0 z1,2\t g9,9\n");
    shell_write_file("broken", "2X3 h0,0 z1,2\n1010 de7\n");
}

TEST(a_good_file_shows_its_revealed_map) {
    write_levels();
    assert_string_equal(shell_output("stepwell --check tidy"), "tidy: plays as cavern\nPT.X\n");
}

TEST(a_warning_has_the_compilers_form_and_status_0) {
    write_levels();
    Outcome outcome = shell("stepwell --check untidy");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.err, "untidy:1:16: warning: g9,9 ");
    assert_contains(outcome.out, "with 1 warning\n");
    Outcome played = shell("stepwell --headless untidy");
    assert_int_equal(played.status, 0);
    assert_string_equal(played.err, outcome.err);
}

TEST(one_refusal_gives_status_1_and_the_rest_are_still_checked) {
    write_levels();
    Outcome outcome = shell("stepwell --check broken tidy");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "broken:2:1: error: ");
    assert_contains(outcome.out, "broken: refused\ntidy: plays");
}

TEST(json_has_one_line_for_each_file) {
    write_levels();
    Outcome outcome = shell("stepwell --check --json tidy untidy broken absent");
    json_t *lines = shell_parse_lines(outcome.out);
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.err, "");
    assert_field(lines, "",
                 "[{'file': 'tidy', 'ok': true, 'mode': 'cavern', 'diagnostics': [],"
                 "  'map': ['PT.X']},"
                 " {'ok': true, 'diagnostics': [{'line': 1, 'column': 16, 'severity': 'warning'}]},"
                 " {'ok': false, 'mode': null, 'map': null, 'diagnostics': [{'line': 2}]},"
                 " {'diagnostics': [{'line': null, 'column': null, 'severity': 'error'}]}]");
    assert_contains(json_string_value(field(lines, "2.diagnostics.0.message")), "\"1010\"");
}

TEST(the_seed_is_1_unless_given) {
    shell_write_file("weak", "1X9 h0,0 m0,1 m0,2 m0,3 m0,4 m0,5 m0,6 m0,7 z0,8\n");
    const char *usual = shell_output("stepwell --check weak");
    assert_string_equal(shell_output("stepwell --check weak --seed 1"), usual);
    assert_string_not_equal(shell_output("stepwell --check weak --seed 2"), usual);
}

TEST(a_file_that_cannot_be_played_gets_one_line) {
    write_levels();
    assert_refused("stepwell --headless absent", 1, "absent: error: cannot read");
    assert_refused("stepwell --headless .", 1, "folder");
    assert_refused("stepwell broken", 1, "broken:2:1: error: ");
    assert_refused(": >empty; stepwell --headless empty", 1, "empty");
    assert_refused("yes 2>ignored | stepwell --headless /dev/stdin", 1, "1 MiB");
}

TEST(an_odd_file_name_stays_plain_text) {
    shell_write_file("caf\xE9 %s\x1B", "map cavern\nPX\n");
    assert_field(LINES_OF("stepwell --check --json caf*"), "0", "{'file': 'caf? %s?', 'ok': true}");
    assert_contains(shell_output("stepwell --check caf*"), "caf? %s?: plays");
    shell_write_file("-dash", "map cavern\nPX\n");
    assert_contains(shell_output("stepwell --check -- -dash"), "-dash: plays");
}

static void write_lane(void) {
    shell_write_file("lane", "author = Jo\ntext = Mind the snake.\nfood = 400\nhealth = 7\n"
                             "bag = bomb 3, spear 2\n[legend]\n1 = snake, asleep, carrying key\n"
                             "\xC3\xA9 = ration 5, on water\nmap expedition: The Lane\n"
                             "@\xC3\xA9...1=<\n");
}

TEST(the_title_and_author_are_reported) {
    write_lane();
    assert_string_equal(shell_output("stepwell --check lane"),
                        "lane: plays as expedition, by Jo\n@%...S=<\n");
    assert_field(LINES_OF("stepwell --check --json lane"), "0",
                 "{'title': 'The Lane', 'author': 'Jo'}");
}

TEST(a_game_with_properties_is_saved_and_continued_without_its_file) {
    write_lane();
    json_t *whole = LINES_OF("stepwell --headless --json --seed 4 --keys dddd lane");
    shell_output("stepwell --headless --seed 4 --keys d --save kept lane && rm lane");
    json_t *rest = LINES_OF("stepwell --headless --json --continue --save kept --keys ddd");
    assert_field(rest, "0",
                 "{'lesson': 'Mind the snake.', 'hero': {'food': 400, 'max_health': 7,"
                 " 'inventory': [{'kind': 'bomb'}, {'kind': 'spear'}]}}");
    assert_true(json_equal(field(whole, "4.hero"), field(rest, "3.hero")));
    assert_true(json_equal(field(whole, "4.monsters"), field(rest, "3.monsters")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_good_file_shows_its_revealed_map),
        SHELL_TEST(a_warning_has_the_compilers_form_and_status_0),
        SHELL_TEST(one_refusal_gives_status_1_and_the_rest_are_still_checked),
        SHELL_TEST(json_has_one_line_for_each_file),
        SHELL_TEST(the_seed_is_1_unless_given),
        SHELL_TEST(a_file_that_cannot_be_played_gets_one_line),
        SHELL_TEST(an_odd_file_name_stays_plain_text),
        SHELL_TEST(the_title_and_author_are_reported),
        SHELL_TEST(a_game_with_properties_is_saved_and_continued_without_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
