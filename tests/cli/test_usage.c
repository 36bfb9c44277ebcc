/* Options that are wrong, alone or together, and the ones that only print. */
#include "cli/expect.h"

#include <string.h>

typedef struct {
    const char *arguments, *cause;
} Mistake;

static void assert_wrong_usage(const Mistake *mistakes, int count) {
    for (int i = 0; i < count; i++) {
        char command[256];
        text_format(command, sizeof command, "stepwell %s", mistakes[i].arguments);
        assert_refused(command, 2, mistakes[i].cause);
    }
}

TEST(a_wrong_option_or_value_is_named) {
    static const Mistake mistakes[] = {
        {"--fly", "unknown option \"--fly\" (see stepwell --help)"},
        {"--headless -z", "unknown option \"-z\""},
        {"--s", "unknown option \"--s\""},
        {"--seed", "--seed needs a value"},
        {"--headless=yes", "--headless takes no value"},
        {"--mode maze", "expedition, cavern or rooms, not \"maze\""},
        {"--difficulty insane", "normal, easy or hard"},
        {"--autoplay --bot me", "careful, timid, brawler, sneak or planner"},
        {"--seed -1", "from 0 to 18446744073709551615"},
        {"--seed ''", "--seed takes"},
        {"--seed 12x", "--seed takes"},
        {"--seed 18446744073709551616", "--seed takes"},
        {"--size 7x8", "from 8x8 to 1000x1000"},
        {"--size 8x1001", "--size takes"},
        {"--size 30", "--size takes"},
        {"--size 30x", "--size takes"},
        {"--size 30x20x10", "--size takes"},
        {"--size 30x-20", "--size takes"},
        {"--size 4294967326x20", "--size takes"},
        {"--window 319x480", "from 320x320"},
        {"--pixel-ratio 0.5", "from 1 to 4"},
        {"--pixel-ratio nan", "from 1 to 4"},
        {"--window 4000x400 --pixel-ratio 3", "over 8192 pixels"},
        {"--simulate 0", "--simulate takes"},
        {"--simulate 2 --jobs 0", "from 1 to 256"},
        {"--simulate many", "--simulate takes"},
        {"--save ''", "--save takes a file name"},
        {"--record --headless", "--record takes a file name"},
        {"--mode \"$(printf '%s\\033[2J\\nx' %n)\"", "not \"%n?[2J?x\""},
    };
    assert_wrong_usage(mistakes, COUNT_OF(mistakes));
}

TEST(options_that_conflict_are_refused) {
    static const Mistake mistakes[] = {
        {"--size 30x20 --mode rooms", "not for --mode rooms"},
        {"--size 30x20 --mode expedition", "not for --mode expedition"},
        {"--size 30x20 level", "cannot go with a level file"},
        {"--daily --seed 3", "cannot go with --seed"},
        {"--daily --mode cavern", "--daily is always a normal Expedition"},
        {"--daily --difficulty easy", "--daily is always a normal Expedition"},
        {"--tutorial level", "--tutorial has floors of its own"},
        {"--tutorial --mode rooms", "--tutorial is always"},
        {"--continue --seed 3", "--continue resumes"},
        {"--continue level", "--continue resumes"},
        {"--replay film --keys d", "cannot go with --keys"},
        {"--replay film --record copy", "cannot go with --record"},
        {"--headless --json --screenshot shot.png", "cannot go with --json"},
        {"--check", "--check needs at least one level file"},
        {"--check level --simulate 3", "cannot go with --simulate"},
        {"--simulate 3 --save run", "cannot go with --save"},
        {"--simulate 2 --seed 18446744073709551615", "past the last seed"},
        {"--simulate 3 --mode cavern --bot sneak", "sneak does not play cavern"},
        {"--json",
         "--json needs --headless, --check, --solve, --simulate, --history or --catalogue"},
        {"--jobs 2", "--jobs needs --simulate"},
        {"--catalogue --seed 1", "cannot go with --seed"},
        {"--bot timid", "--bot needs --autoplay or --simulate"},
        {"one two", "\"two\" is a second level file"},
    };
    assert_wrong_usage(mistakes, COUNT_OF(mistakes));
}

TEST(a_level_file_decides_which_options_fit) {
    shell_write_file("level", "1X2 h0,0 z0,1\n");
    assert_refused("stepwell --headless level --difficulty hard >screen", 0, "nothing in Rooms");
    assert_refused("stepwell --headless level --autoplay --bot timid", 2, "does not play rooms");
    assert_field(LINES_OF("stepwell level --mode cavern --headless --json"), "0.mode", "'rooms'");
}

TEST(options_that_merely_do_not_apply_are_let_through) {
    assert_refused("stepwell --headless --mode rooms --difficulty easy >screen", 0,
                   "warning: --difficulty changes nothing in Rooms");
    assert_field(LINES_OF("stepwell --headless --json --window 800x600 --fullscreen --still"), "",
                 "[{'turn': 0}]");
}

TEST(version_is_one_line) {
    assert_string_equal(shell_output("stepwell --version | tr -s 0-9 N"), "stepwell N.N.N\n");
}

TEST(help_and_both_manuals_name_the_same_options) {
    const char *options =
        shell_output("stepwell --help | sed -n 's/^  \\(--[a-z-]*\\).*/\\1/p' | sort");
    assert_contains(options, "--autoplay\n--bot\n--catalogue\n--check\n--continue\n--daily\n");
    assert_string_equal(
        shell_output("sed -n 's/^| `\\(--[a-z-]*\\).*/\\1/p' \"$TOP/docs/command-line.md\" | sort"),
        options);
    assert_string_equal(
        shell_output(
            "sed -n 's/^.It Fl -\\([a-z-]*\\).*/--\\1/p' \"$TOP\"/assets/desktop/*.6 | sort"),
        options);
    assert_string_equal(shell_output("stepwell -h"), shell_output("stepwell --json --help"));
}

TEST(without_a_window_the_way_out_is_named) {
    assert_refused("stepwell --mode rooms", 1, "--headless");
    assert_refused("stepwell", 1, "--headless");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(a_wrong_option_or_value_is_named),
        SHELL_TEST(options_that_conflict_are_refused),
        SHELL_TEST(a_level_file_decides_which_options_fit),
        SHELL_TEST(options_that_merely_do_not_apply_are_let_through),
        SHELL_TEST(version_is_one_line),
        SHELL_TEST(help_and_both_manuals_name_the_same_options),
        SHELL_TEST(without_a_window_the_way_out_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
