/* --simulate: its table, its JSON and its progress. */
#include "cli/expect.h"

#include <signal.h>

static json_int_t sum_of(json_t *counts) {
    json_int_t sum = 0;
    const char *key = NULL;
    json_t *count = NULL;
    json_object_foreach(counts, key, count) {
        sum += json_integer_value(count);
    }
    return sum;
}

TEST(the_report_adds_up) {
    json_t *lines = LINES_OF("stepwell --simulate 3 --json --bot brawler --difficulty hard");
    json_t *report = field(lines, "0");
    assert_field(lines, "",
                 "[{'mode': 'expedition', 'bot': 'brawler', 'difficulty': 'hard', 'seed': '1',"
                 "  'games': 3, 'stuck': 0, 'broken_forecasts': 0}]");
    assert_int_equal(json_integer_value(field(report, "won")) + sum_of(field(report, "deaths")), 3);
    assert_int_equal(sum_of(field(report, "depth_reached")), 3);
    assert_true(sum_of(field(report, "damage_by")) > 0);
    assert_between(json_integer_value(field(report, "turns_with_monster")), 1,
                   json_integer_value(field(report, "turns")));
    assert_true(json_real_value(field(report, "seconds")) > 0);
}

TEST(it_plays_the_same_games_as_autoplay) {
    json_t *endings =
        LINES_OF("for seed in 40 41 42; do\n"
                 "    stepwell --headless --json --autoplay --size 30x12 --seed $seed |"
                 "        tail -n 1\n"
                 "done");
    json_int_t turns = 0;
    for (size_t i = 0; i < 3; i++)
        turns += json_integer_value(field(json_array_get(endings, i), "turn"));
    json_t *report = LINES_OF("stepwell --simulate 3 --json --size 30x12 --seed 40");
    assert_int_equal(json_integer_value(field(report, "0.turns")), turns);
}

TEST(a_level_is_played_with_each_seed_and_warned_about_once) {
    shell_write_file("level", "1X3 h0,0 z0,2 r1,1\n");
    assert_refused("cat level | stepwell --simulate 4 --json /dev/stdin >report", 0,
                   "stdin:1:15: warning");
    assert_field(LINES_OF("cat report"), "0",
                 "{'mode': 'rooms', 'won': 4, 'turns': 8, 'median_won_turns': 2,"
                 " 'depth_reached': {'1': 4}}");
    assert_refused("stepwell --simulate 4 absent", 1, "absent: error");
}

TEST(the_table_gives_counts_and_shares) {
    shell_write_file("level", "map cavern\nP.X\n");
    const char *table = shell_output("stepwell --simulate 2 --seed 5 level | tr -s ' '");
    assert_contains(table, "careful played 2 games of cavern (normal), seeds 5 to 6, in ");
    assert_contains(table, "\n won 2 100.0%\n died 0 0.0%\n stuck 0 0.0%\n");
    assert_contains(table, "\n floor 1 2 100.0%\n");
    assert_contains(table, "\n in all 4\n");
}

TEST(a_terminal_sees_progress_and_an_interrupt_reports_the_games_so_far) {
    Child child = child_start(LINK_TERMINAL, "exec stepwell --simulate 1000000000 --mode cavern");
    child_read_until(&child, "\r1 of 1000000000 games");
    assert_int_equal(kill(child.id, SIGINT), 0);
    assert_contains(child_read_until(&child, "in all"), "careful played ");
    assert_int_equal(child_wait(&child), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_report_adds_up),
        SHELL_TEST(it_plays_the_same_games_as_autoplay),
        SHELL_TEST(a_level_is_played_with_each_seed_and_warned_about_once),
        SHELL_TEST(the_table_gives_counts_and_shares),
        SHELL_TEST(a_terminal_sees_progress_and_an_interrupt_reports_the_games_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
