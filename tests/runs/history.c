#include "store/runs/history_list.h"
#include "store/runs/journal.h"
#include "store/runs/seeds.h"
#include "store/runs/summary_text.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

static const Storage in_folder = {.player_folder = true};

static Summary finished(Mode mode, int score, int turn) {
    Run *run = run_create((GameSetup){.mode = mode, .seed = (uint64_t)turn});
    run_key(run, 'q');
    Summary summary = run_summary(run);
    run_destroy(run);
    summary.score = score;
    summary.turn = turn;
    return summary;
}

static void add(Summary summary) {
    Error error;
    assert_true(history_add(&summary, &error));
}

TEST(a_finished_run_can_be_looked_up_watched_and_played_again) {
    GameSetup setup = {MODE_CAVERN, DIFFICULTY_HARD, UINT64_MAX, .width = 30, .height = 20};
    Run *run = kept_run(setup, in_folder);
    run_flush(run);
    assert_int_equal(whole_history().count, 0);
    play_keys(run, ".x");
    run_destroy(run);

    Summaries history = whole_history();
    assert_int_equal(history.count, 1);
    char expected[200];
    text_format(expected, sizeof expected,
                "Stepwell, Cavern 30x20 (hard): died (gave up) after %d turn%s, score 0, "
                "seed 18446744073709551615",
                history.items[0].turn, history.items[0].turn == 1 ? "" : "s");
    assert_string_equal(summary_text(&history.items[0]).result, expected);
    Path path;
    Error error;
    assert_true(history_recording_path(&history.items[0], &path, &error));
    Replay *replay = opened_replay(path.text);
    Run *again = run_create(summary_setup(&history.items[0]));
    assert_same_scene(run_view(again), replay_view(replay));
    run_destroy(again);
    replay_close(replay);
    ARRAY_FREE(history);
}

TEST(the_history_has_the_bag_and_a_level_file_is_not_ranked) {
    Run *run = run_on_level("Armoury\n1X4 h0,0 w0,1 z0,2");
    Error error;
    assert_true(run_keep(run, in_folder, &error));
    play_keys(run, "dd");
    Item found = run_view(run)->hero.bag[0];
    run_destroy(run);
    Summaries history = whole_history();
    assert_int_equal(history.items[0].hero.bag[0].kind, ITEM_COMMON_WEAPON);
    assert_int_equal(history.items[0].score, 1000 + 10 * found.stat);
    assert_contains(summary_text(&history.items[0]).result, "Rooms: Armoury: won after 2 turns");
    assert_false(summary_is_ranked(&history.items[0]));
    ARRAY_FREE(history);
}

static void reveal_briefly(Run *run) {
    play_keys(run, "``");
}

static void ask_for_hint(Run *run) {
    run_hint(run);
}

static void let_bot_move(Run *run) {
    run_bot_step(run, BOT_CAREFUL);
}

static void explore(Run *run) {
    run_key(run, 'e');
}

TEST(help_marks_a_run_for_good_and_only_while_it_lasts) {
    static const struct {
        void (*help)(Run *);
        const char *marks;
    } cases[] = {
        {reveal_briefly, "reveal"}, {ask_for_hint, "hint"}, {let_bot_move, "bot"}, {explore, ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run *run = kept_run((GameSetup){.mode = MODE_ROOMS, .seed = (uint64_t)i}, in_folder);
        run_flush(run);
        cases[i].help(run);
        run_destroy(run);
        run = continued_run(in_folder);
        play_keys(run, "q`");
        run_destroy(run);
        Summaries history = whole_history();
        assert_string_equal(summary_text(&history.items[0]).marks, cases[i].marks);
        assert_int_equal(summary_is_ranked(&history.items[0]), cases[i].marks[0] == '\0');
        ARRAY_FREE(history);
    }
}

TEST(best_scores_are_per_mode_and_a_tie_goes_to_the_quicker) {
    Summary helped = finished(MODE_ROOMS, 900, 1);
    helped.marks.has[MARK_HINT] = true;
    add(helped);
    add(finished(MODE_ROOMS, 100, 2));
    add(finished(MODE_ROOMS, 300, 4));
    add(finished(MODE_ROOMS, 300, 3));
    add(finished(MODE_CAVERN, 500, 5));
    History history = history_open();
    PastRuns best = history_best(&history, MODE_ROOMS, WELL_VILLAGE);
    assert_int_equal(history.runs.count, 5);
    assert_int_equal(best.count, 3);
    assert_int_equal(best.items[0]->turn, 3);
    assert_int_equal(best.items[1]->turn, 4);
    assert_int_equal(best.items[2]->turn, 2);
    for (int i = 0; i < best.count; i++) {
        Summary summary = history_brief(best.items[i]);
        assert_int_equal(history_place(&history, &summary), i + 1);
    }
    assert_int_equal(history_place(&history, &helped), 0);
    ARRAY_FREE(best);
    history_close(&history);
}

TEST(a_damaged_entry_costs_no_other) {
    add(finished(MODE_ROOMS, 1, 1));
    shell_output("truncate -s 40 .local/share/stepwell/history/*");
    add(finished(MODE_ROOMS, 2, 2));
    History history = history_open();
    assert_int_equal(history.runs.count, 1);
    assert_contains(history.warning.message, "is damaged");
    history_close(&history);
}

static void save_with_notes(const char *notes) {
    Storage storage = {.player_folder = true, .save_path = home("run.save")};
    run_destroy(kept_run((GameSetup){.mode = MODE_EXPEDITION}, storage));
    tamper(home("run.save"), 0, "game/hero/notes", notes);
    run_destroy(continued_run(storage));
    shell_output("rm run.save*");
}

TEST(notes_stay_in_the_journal_even_from_runs_that_never_end) {
    assert_int_equal(journal_notes(&village_story), 0);
    save_with_notes("5");
    save_with_notes("2049");
    assert_int_equal(journal_notes(&village_story), 2053);
}

TEST(the_daily_seed_changes_at_midnight_utc_in_every_time_zone) {
    static char zone[] = "TZ=AHEAD-14";
    assert_int_equal(putenv(zone), 0);
    tzset();
    assert_int_equal(daily_seed(1893455999), 20291231);
    assert_int_equal(daily_seed(1893456000), 20300101);
    assert_int_equal(daily_seed(1893456000 + 86399), 20300101);

    uint64_t today = daily_seed(time(NULL));
    Run *run = run_create((GameSetup){.seed = today});
    Summary summary = run_summary(run);
    if (today == daily_seed(time(NULL)))
        assert_string_equal(summary_text(&summary).game, "Daily expedition");
    run_destroy(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_finished_run_can_be_looked_up_watched_and_played_again),
        PLAYER_TEST(the_history_has_the_bag_and_a_level_file_is_not_ranked),
        PLAYER_TEST(help_marks_a_run_for_good_and_only_while_it_lasts),
        PLAYER_TEST(best_scores_are_per_mode_and_a_tie_goes_to_the_quicker),
        PLAYER_TEST(a_damaged_entry_costs_no_other),
        PLAYER_TEST(notes_stay_in_the_journal_even_from_runs_that_never_end),
        PLAYER_TEST(the_daily_seed_changes_at_midnight_utc_in_every_time_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
