/* --headless as text, and its dealings with pipes, terminals and full disks. */
#include "cli/expect.h"
#include "store/runs/seeds.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

static void write_corridor(void) {
    shell_write_file("corridor", "map cavern\n"
                                 "wwwww\n"
                                 "wP.HX\n"
                                 "wwwww\n");
}

TEST(the_screen_is_printed_once_at_the_end) {
    write_corridor();
    assert_string_equal(shell_output("stepwell --headless corridor --reveal --keys d"),
                        "\n"
                        "wwwww\n"
                        "w.PHX\n"
                        "wwwww\n"
                        "Health: 10, Food: 63\n");
}

TEST(the_ending_follows_the_status) {
    shell_write_file("room", "1X3 h0,0 z0,2\n");
    assert_contains(shell_output("stepwell --headless room --keys dd"),
                    "\nHealth: 50, Potions: 1, Attack: 5, Inv: 0/5\nGold: 0\n");
}

TEST(keys_from_a_file_play_like_the_option_however_it_was_saved) {
    const char *tidy = shell_output("stepwell --headless --json --seed 4 --keys 'ds._a'");
    shell_write_file("keys", "\xEF\xBB\xBF"
                             "ds\r\n\r\n.é\na");
    assert_string_equal(shell_output("stepwell --headless --json --seed 4 <keys"), tidy);
    assert_int_equal(json_array_size(shell_parse_lines(tidy)), 6);
}

TEST(keys_leave_standard_input_unread) {
    assert_string_equal(shell_output("echo left | { stepwell --headless --keys '' >screen; cat; }"),
                        "left\n");
}

TEST(keys_after_the_end_are_not_played) {
    write_corridor();
    assert_field(LINES_OF("yes d | stepwell --headless --json corridor"), "",
                 "[{'turn': 0}, {'turn': 1}, {'turn': 2}, {'turn': 3, 'state': 'won'}]");
}

TEST(each_key_is_answered_before_the_next_is_sent) {
    write_corridor();
    Child child = child_start(LINK_PIPES, "exec stepwell --headless --json corridor");
    assert_contains(child_read_until(&child, "\n"), "\"turn\":0");
    child_type(&child, "d");
    assert_contains(child_read_until(&child, "\n"), "\"turn\":1");
    child_type(&child, "q");
    assert_contains(child_read_until(&child, "\n"), "\"state\":\"quit\"");
    assert_int_equal(child_wait(&child), 0);
}

TEST(a_terminal_gets_a_screen_after_each_line) {
    write_corridor();
    Child child = child_start(LINK_TERMINAL, "exec stepwell --headless corridor");
    child_read_until(&child, "Food: 64\n");
    child_type(&child, "..\n");
    assert_null(strstr(child_read_until(&child, "Food: 62\n"), "Food: 63"));
    child_type(&child, "\x04");
    char extra = 0;
    assert_true(read(child.output, &extra, 1) <= 0);
    assert_int_equal(child_wait(&child), 0);
}

TEST(a_reader_that_leaves_ends_the_game_quietly) {
    shell_output("yes . | { stepwell --headless --json --mode rooms; echo $? >status; } | head -1");
    assert_string_equal(shell_output("cat status"), "0\n");
}

TEST(lost_output_is_a_failure) {
    assert_refused("stepwell --headless --keys d >&-", 1, "cannot write to standard output");
    if (access("/dev/full", W_OK) != 0)
        return;
    assert_refused("stepwell --headless --keys d >/dev/full", 1, "No space left");
    assert_refused("yes . | stepwell --headless --json >/dev/full", 1, "No space left");
    assert_refused("stepwell --help >/dev/full", 1, "No space left");
}

TEST(closed_input_is_empty_and_unreadable_input_is_a_failure) {
    assert_field(LINES_OF("stepwell --headless --json <&-"), "", "[{'turn': 0}]");
    assert_refused("stepwell --headless <. >screen", 1, "cannot read keys");
}

TEST(the_default_is_an_expedition_with_a_fresh_seed) {
    json_t *first = LINES_OF("stepwell --headless --json");
    json_t *second = LINES_OF("stepwell --headless --json");
    assert_field(first, "0", "{'mode': 'expedition', 'difficulty': 'normal'}");
    assert_false(json_equal(field(first, "0.seed"), field(second, "0.seed")));
    assert_true(json_equal(first, LINES_OF("stepwell --headless --json --seed %s",
                                           json_string_value(field(first, "0.seed")))));
}

TEST(size_makes_a_cavern_of_that_size) {
    json_t *lines = LINES_OF("stepwell --headless --json --size 30X20 --difficulty hard");
    assert_field(lines, "0", "{'mode': 'cavern', 'difficulty': 'hard'}");
    assert_int_equal(json_array_size(field(lines, "0.map")), 20);
    assert_int_equal(json_string_length(field(lines, "0.map.0")), 30);
    lines = LINES_OF("stepwell --headless --json --size 1000x1000 --keys d");
    assert_int_equal(json_array_size(field(lines, "1.seen")), 1000);
    assert_int_equal(json_string_length(field(lines, "1.seen.999")), 1000);
}

TEST(the_daily_seed_is_the_utc_date_in_every_time_zone) {
    const char *before = shell_output("date -u +%%Y%%m%%d");
    json_t *lines = LINES_OF("for zone in EAST-14 WEST+12; do\n"
                             "    TZ=$zone stepwell --headless --json --daily\n"
                             "done");
    if (strcmp(before, shell_output("date -u +%%Y%%m%%d")) != 0)
        skip(); /* midnight has just passed */
    assert_memory_equal(json_string_value(field(lines, "0.seed")), before, 8);
    assert_true(json_equal(field(lines, "0"), field(lines, "1")));
}

TEST(the_tutorial_prints_its_lesson) {
    json_t *lesson = field(LINES_OF("stepwell --headless --json --tutorial"), "0.lesson");
    assert_true(json_string_length(lesson) > 0);
    assert_contains(shell_output("stepwell --headless --tutorial"), json_string_value(lesson));
}

TEST(the_bot_takes_over_after_the_keys) {
    write_corridor();
    json_t *lines = LINES_OF("stepwell --headless --json corridor --autoplay --keys ..");
    assert_field(lines, "2", "{'turn': 2, 'hero': {'x': 1}}");
    assert_field(lines, "-1.state", "'won'");
}

TEST(the_example_bot_in_the_manual_plays_to_an_ending) {
    shell_output(
        "sed -n '/^```python/,/^```$/p' \"$TOP/docs/command-line.md\" | grep -v '^```' >bot.py");
    static const char *const modes[] = {"expedition", "cavern", "rooms"};
    for (int i = 0; i < COUNT_OF(modes); i++)
        assert_string_equal(
            shell_output("python3 bot.py stepwell --seed 1 --games 3 --mode %s >endings &&"
                         " grep -cE '^seed [123]: (dead|won|quit) on floor' endings",
                         modes[i]),
            "3\n");
}

TEST(a_cavern_fight_is_told_blow_by_blow) {
    shell_write_file("level", "map cavern\nPE.X\n");
    const char *play = "stepwell --headless --seed 2 level --keys d";
    const char *text = shell_output("%s", play);
    json_t *events = field(LINES_OF("%s --json", play), "1.events");
    int blows = 0;
    for (size_t i = 0; i < json_array_size(events); i++) {
        json_t *event = json_array_get(events, i);
        if (!strstr(json_string_value(field(event, "type")), "hit"))
            continue;
        assert_contains(text, json_string_value(field(event, "text")));
        blows++;
    }
    assert_true(blows >= 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_screen_is_printed_once_at_the_end),
        SHELL_TEST(the_ending_follows_the_status),
        SHELL_TEST(keys_from_a_file_play_like_the_option_however_it_was_saved),
        SHELL_TEST(keys_leave_standard_input_unread),
        SHELL_TEST(keys_after_the_end_are_not_played),
        SHELL_TEST(each_key_is_answered_before_the_next_is_sent),
        SHELL_TEST(a_terminal_gets_a_screen_after_each_line),
        SHELL_TEST(a_reader_that_leaves_ends_the_game_quietly),
        SHELL_TEST(lost_output_is_a_failure),
        SHELL_TEST(closed_input_is_empty_and_unreadable_input_is_a_failure),
        SHELL_TEST(the_default_is_an_expedition_with_a_fresh_seed),
        SHELL_TEST(size_makes_a_cavern_of_that_size),
        SHELL_TEST(the_daily_seed_is_the_utc_date_in_every_time_zone),
        SHELL_TEST(the_tutorial_prints_its_lesson),
        SHELL_TEST(the_bot_takes_over_after_the_keys),
        SHELL_TEST(the_example_bot_in_the_manual_plays_to_an_ending),
        SHELL_TEST(a_cavern_fight_is_told_blow_by_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
