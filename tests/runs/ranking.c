/* Only an unaided first try at a seed is ranked, however else the dungeon was seen. */
#include "store/codecs/score.h"
#include "store/runs/history.h"
#include "store/runs/saved_runs.h"
#include "store/runs/summary_text.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

static const Storage in_folder = {.player_folder = true};
static const GameSetup seven = {.seed = 7};

/* Ends the run. The text is valid until the next call. */
static const char *marks_at_end(Run *run) {
    static SummaryText text;
    run_key(run, 'q');
    Summary summary = run_summary(run);
    assert_int_equal(run_view(run)->run.ranked, summary_is_ranked(&summary));
    run_destroy(run);
    Summaries history = whole_history();
    text = summary_text(&history.items[0]);
    assert_string_equal(history.items[0].id, summary.id);
    assert_string_equal(text.marks, summary_text(&summary).marks);
    ARRAY_FREE(history);
    return text.marks;
}

static const char *marks_of_new(GameSetup setup) {
    return marks_at_end(kept_run(setup, in_folder));
}

static void leave_unfinished(GameSetup setup) {
    Run *run = kept_run(setup, in_folder);
    play_keys(run, "..");
    run_destroy(run);
}

TEST(a_seed_is_ranked_once_in_each_mode_whatever_the_difficulty) {
    assert_string_equal(marks_of_new(seven), "");
    assert_string_equal(marks_of_new(seven), "retry");
    assert_string_equal(marks_of_new((GameSetup){.seed = 7, .difficulty = DIFFICULTY_HARD}),
                        "retry");
    assert_string_equal(marks_of_new((GameSetup){.seed = 7, .mode = MODE_ROOMS}), "");
    assert_string_equal(marks_of_new((GameSetup){.seed = 107}), "");
}

TEST(a_discarded_try_still_counts) {
    leave_unfinished(seven);
    SavedRuns saves = saved_runs_list();
    Error error;
    assert_true(saved_run_discard(&saves.items[0], &error));
    ARRAY_FREE(saves);
    assert_string_equal(marks_of_new(seven), "retry");
}

TEST(an_unfinished_first_try_keeps_its_rank) {
    leave_unfinished(seven);
    assert_string_equal(marks_of_new(seven), "retry");
    assert_string_equal(marks_at_end(continued_run(in_folder)), "");
}

TEST(runs_that_noted_no_try_count_too) {
    assert_string_equal(marks_of_new((GameSetup){.seed = 8}), "");
    leave_unfinished(seven);
    shell_output("cd " PLAYER_FOLDER " && rm -r tries progress");
    assert_string_equal(marks_of_new((GameSetup){.seed = 8}), "retry");
    assert_string_equal(marks_of_new(seven), "retry");
    assert_string_equal(marks_at_end(continued_run(in_folder)), "");
}

TEST(a_torn_line_spoils_no_later_try) {
    shell_output("mkdir -p " PLAYER_FOLDER "/tries && cd " PLAYER_FOLDER " && "
                 "printf '\\nexpedition village 7 pla\\0\\0' >tries/07");
    assert_string_equal(marks_of_new(seven), "");
    shell_output("rm " PLAYER_FOLDER "/history/*");
    assert_string_equal(marks_of_new(seven), "retry");
}

TEST(a_look_at_a_seed_is_a_try_but_scripts_repeat) {
    shell_output("mkdir -p " PLAYER_FOLDER);
    const char *look = "stepwell --headless --json --seed 7 --keys dd";
    const char *lines = shell_output("%s", look);
    assert_contains(lines, "\"ranked\":true");
    assert_string_equal(shell_output("%s", look), lines);
    assert_string_equal(marks_of_new(seven), "retry");
    assert_contains(shell_output("%s", look), "\"ranked\":false");
}

TEST(a_run_begun_headless_is_its_own_first_try) {
    shell_output("mkdir -p " PLAYER_FOLDER " && stepwell --headless --seed 7 --save run --keys .");
    Storage storage = {.player_folder = true, .save_path = home("run")};
    assert_string_equal(marks_at_end(continued_run(storage)), "");
}

TEST(a_look_at_a_save_marks_it_only_if_it_shows_more) {
    static const struct {
        const char *options, *marks;
    } looks[] = {
        {"--continue", ""},
        {"--continue --keys q", ""},
        {"--continue --reveal", "reveal"},
        {"--continue --keys '``'", "reveal"},
        {"--continue --keys .", "rewind"},
        {"--continue --autoplay", "bot, rewind"},
        {"--continue --save copy --reveal", "reveal"},
        {"--continue --save copy --keys .", "rewind"},
        {"--mode rooms --seed 7 --reveal", "reveal"},
    };
    for (int i = 0; i < COUNT_OF(looks); i++) {
        shell_output("rm -rf copy* " PLAYER_FOLDER);
        leave_unfinished((GameSetup){.mode = MODE_ROOMS, .seed = 7});
        shell_output("cp " PLAYER_FOLDER "/saves/*.save copy");
        assert_int_equal(shell("stepwell --headless %s </dev/null", looks[i].options).status, 0);
        assert_string_equal(marks_at_end(continued_run(in_folder)), looks[i].marks);
    }
}

TEST(a_reveal_elsewhere_marks_a_run_that_is_open) {
    Run *run = kept_run(seven, in_folder);
    shell_output("stepwell --headless --seed 7 --reveal --keys .");
    assert_string_equal(marks_at_end(run), "reveal");
}

TEST(restoring_a_save_undoes_neither_turns_nor_help) {
    static const char *const cases[][2] = {{"", ""}, {".", "rewind"}, {"``", "reveal"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        leave_unfinished((GameSetup){.seed = (uint64_t)i});
        shell_output("rm -rf backup && cp -r " PLAYER_FOLDER "/saves backup");
        Run *run = continued_run(in_folder);
        play_keys(run, cases[i][0]);
        run_destroy(run);
        shell_output("cp backup/* " PLAYER_FOLDER "/saves");
        assert_string_equal(marks_at_end(continued_run(in_folder)), cases[i][1]);
    }
}

TEST(a_damaged_save_costs_no_rank) {
    Run *run = kept_run(seven, in_folder);
    run_flush(run);
    run_key(run, '.');
    run_destroy(run);
    shell_output("truncate -s 50 " PLAYER_FOLDER "/saves/*.save");
    run = continued_run(in_folder);
    assert_int_equal(run_view(run)->turn, 0);
    assert_string_equal(marks_at_end(run), "");
}

static int cavern_score(const char *size, const char *keys) {
    json_t *lines = shell_parse_lines(shell_output(
        "stepwell --headless --json --size %s --seed 16 --keys %s | tail -n 1", size, keys));
    return (int)json_integer_value(json_object_get(json_array_get(lines, 0), "score"));
}

TEST(starting_food_beyond_the_usual_scores_nothing) {
    assert_int_equal(cavern_score("8x1000", "sdddsssssssdd"), 1000 + 10 * 10 + (64 - 13));
}

TEST(the_same_play_never_scores_more_in_a_larger_cavern) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        int smaller = 0;
        for (int height = 8; height <= 1000; height += 31) {
            Run *run =
                run_create((GameSetup){MODE_CAVERN, difficulty, .width = 8, .height = height});
            Summary summary = run_summary(run);
            run_destroy(run);
            summary.state = STATE_WON;
            summary.hero.food -= 13;
            summary.hero.health += 3;
            summary.hero.kills = 6;
            assert_between(score_of(&summary), 500, smaller ? smaller : 2000);
            smaller = score_of(&summary);
        }
    }
}

TEST(caverns_and_notes_score_and_the_rations_between_them_do_not) {
    for (int side = 16; side <= 1000; side += 123) {
        Run *run = run_create(
            (GameSetup){MODE_CAVERN, .width = side, .height = side, .extras = ALL_EXTRAS});
        Summary summary = run_summary(run);
        run_destroy(run);
        int ration = summary.hero.food * 70 / 100;
        summary.depth = 5;
        summary.hero.notes = 7;
        assert_int_equal(score_of(&summary), 4 * 200 + 3 * 50);
        summary.state = STATE_WON;
        summary.hero.food += 4 * ration - 40;
        assert_int_equal(score_of(&summary), 1000 + 4 * 200 + 3 * 50 + 10 * 10 + (64 - 40));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_seed_is_ranked_once_in_each_mode_whatever_the_difficulty),
        PLAYER_TEST(a_discarded_try_still_counts),
        PLAYER_TEST(caverns_and_notes_score_and_the_rations_between_them_do_not),
        PLAYER_TEST(an_unfinished_first_try_keeps_its_rank),
        PLAYER_TEST(runs_that_noted_no_try_count_too),
        PLAYER_TEST(a_torn_line_spoils_no_later_try),
        PLAYER_TEST(a_look_at_a_seed_is_a_try_but_scripts_repeat),
        PLAYER_TEST(a_run_begun_headless_is_its_own_first_try),
        PLAYER_TEST(a_look_at_a_save_marks_it_only_if_it_shows_more),
        PLAYER_TEST(a_reveal_elsewhere_marks_a_run_that_is_open),
        PLAYER_TEST(restoring_a_save_undoes_neither_turns_nor_help),
        PLAYER_TEST(a_damaged_save_costs_no_rank),
        PLAYER_TEST(starting_food_beyond_the_usual_scores_nothing),
        PLAYER_TEST(the_same_play_never_scores_more_in_a_larger_cavern),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
