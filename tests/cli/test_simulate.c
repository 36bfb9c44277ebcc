/* --simulate: its table, its JSON and its progress. */
#include "bot/tally.h"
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

TEST(any_number_of_jobs_gives_the_same_report) {
    static const char *const games[] = {"8 --difficulty hard", "200 --extras all",
                                        "30 --mode rooms"};
    const char *timeless = "sed 's/\"seconds\":[^,}]*//; s/, in .* s$//'";
    for (int i = 0; i < 2 * COUNT_OF(games); i++) {
        const char *json = i % 2 ? "--json" : "";
        const char *alone =
            shell_output("stepwell --simulate %s %s | %s", games[i / 2], json, timeless);
        assert_contains(alone, "won");
        assert_string_equal(
            shell_output("stepwell --simulate %s %s --jobs 5 | %s", games[i / 2], json, timeless),
            alone);
    }
}

TEST(an_interrupt_stops_every_job_and_reports_the_first_seeds) {
    Child child = child_start(
        LINK_TERMINAL, "exec stepwell --simulate 1000000000 --mode cavern --jobs 3 --json >report");
    child_read_until(&child, " won\r");
    assert_int_equal(kill(child.id, SIGINT), 0);
    assert_int_equal(child_wait(&child), 0);
    json_t *cut = LINES_OF("cat report");
    json_t *whole = LINES_OF("stepwell --simulate %d --mode cavern --json",
                             (int)json_integer_value(field(cut, "0.games")));
    assert_true(json_equal(field(cut, "0.turns"), field(whole, "0.turns")));
}

/* Byte for byte, so that it covers a member of Tally that no report shows. */
TEST(tallies_that_are_added_equal_one_that_saw_every_game) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Tally whole = {0};
        Tally sum = {0};
        for (uint64_t seed = 1; seed <= 6; seed++) {
            Tally one = {0};
            tally_play_setup(&whole, (GameSetup){.mode = mode, .seed = seed}, BOT_CAREFUL);
            tally_play_setup(&one, (GameSetup){.mode = mode, .seed = 7 - seed}, BOT_CAREFUL);
            tally_add(&sum, &one);
            tally_free(&one);
        }
        assert_int_equal(tally_median_won_turns(&sum), tally_median_won_turns(&whole));
        assert_int_equal(sum.deaths.count, whole.deaths.count);
        tally_free(&whole);
        tally_free(&sum);
        assert_memory_equal(&sum, &whole, sizeof sum);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(the_report_adds_up),
        SHELL_TEST(any_number_of_jobs_gives_the_same_report),
        SHELL_TEST(an_interrupt_stops_every_job_and_reports_the_first_seeds),
        cmocka_unit_test(tallies_that_are_added_equal_one_that_saw_every_game),
        SHELL_TEST(it_plays_the_same_games_as_autoplay),
        SHELL_TEST(a_level_is_played_with_each_seed_and_warned_about_once),
        SHELL_TEST(the_table_gives_counts_and_shares),
        SHELL_TEST(a_terminal_sees_progress_and_an_interrupt_reports_the_games_so_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
