/* A finished run reaches the history, and nothing that is played later overwrites it. */
#include "store/runs/history.h"
#include "store/runs/saved_runs.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

static const Storage in_folder = {.player_folder = true};
static const GameSetup rooms = {.mode = MODE_ROOMS, .seed = 7};

static int file_count(const char *pattern) {
    return (int)strtol(shell_output("find . -name '%s' | wc -l", pattern), NULL, 10);
}

TEST(an_ending_waits_in_its_save_until_the_history_can_take_it) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        shell_output("rm -rf .local && mkdir -p " PLAYER_FOLDER " && : >" PLAYER_FOLDER "/history");
        Run *run = kept_run((GameSetup){.mode = mode, .seed = 7}, in_folder);
        for (int i = 0; i < 300 && run_view(run)->state == STATE_PLAYING; i++)
            run_key(run, '.');
        run_key(run, 'q');
        Summary ended = run_summary(run);
        assert_contains(next_warning(run), "history is not being kept");
        assert_true(run_is_saved(run));
        run_destroy(run);

        shell_output("rm " PLAYER_FOLDER "/history");
        run = continued_run(in_folder);
        assert_string_equal(next_warning(run), "");
        run_destroy(run);
        Summaries history = whole_history();
        assert_int_equal(history.count, 1);
        assert_string_equal(history.items[0].id, ended.id);
        assert_int_equal(history.items[0].state, ended.state);
        assert_int_equal(history.items[0].turn, ended.turn);
        assert_true(summary_is_ranked(&history.items[0]));
        assert_int_equal(file_count("*.save*"), 0);
        ARRAY_FREE(history);
    }
}

TEST(an_ending_that_waits_in_a_named_save_is_not_lost_headless) {
    shell_output("mkdir -p " PLAYER_FOLDER " && : >" PLAYER_FOLDER "/history");
    Run *run = kept_run(rooms, (Storage){.player_folder = true, .save_path = home("run")});
    run_key(run, 'q');
    run_destroy(run);
    shell_output("rm " PLAYER_FOLDER "/history && stepwell --headless --continue --save run");
    assert_int_equal(file_count("*.run"), 1);
}

/* Leaves a finished run of 5 turns, and its save of turn 2 back in place. */
static void finish_and_restore(void) {
    Run *run = kept_run(rooms, in_folder);
    play_keys(run, "..");
    run_flush(run);
    shell_output("mkdir backup && cp " PLAYER_FOLDER "/saves/*.save backup");
    play_keys(run, "...q");
    run_destroy(run);
    shell_output("cp backup/* " PLAYER_FOLDER "/saves && "
                 "sha256sum " PLAYER_FOLDER "/history/* " PLAYER_FOLDER "/recordings/* >sums");
}

TEST(a_restored_save_goes_on_as_a_run_of_its_own) {
    finish_and_restore();
    Run *run = continued_run(in_folder);
    assert_contains(next_warning(run), "separate run");
    run_key(run, '.');
    run_destroy(run);
    run = continued_run(in_folder);
    assert_string_equal(next_warning(run), "");
    run_key(run, 'q');
    run_destroy(run);

    shell_output("sha256sum --quiet -c sums");
    Summaries history = whole_history();
    assert_int_equal(history.count, 2);
    assert_false(summary_is_ranked(&history.items[0]));
    assert_true(summary_is_ranked(&history.items[1]));
    Path path;
    Error error;
    assert_true(history_recording_path(&history.items[0], &path, &error));
    Replay *replay = opened_replay(path.text);
    assert_int_equal(replay_view(replay)->turn, 0);
    assert_int_equal(replay_last_turn(replay), 3);
    replay_close(replay);
    ARRAY_FREE(history);
}

TEST(discarding_a_restored_save_spares_the_finished_recording) {
    finish_and_restore();
    SavedRuns saves = saved_runs_list();
    Error error;
    assert_true(saved_run_discard(&saves.items[0], &error));
    ARRAY_FREE(saves);
    shell_output("sha256sum --quiet -c sums");
}

TEST(a_named_recording_that_has_ended_is_not_cut_either) {
    const char *go_on = "stepwell --headless --continue --save run --record film --keys";
    shell_output("stepwell --headless --save run --record film --keys .. && cp run backup");
    shell_output("%s ...q && cp film whole && cp backup run", go_on);
    assert_contains(shell("%s .", go_on).err, "is left as it is");
    assert_contains(shell("%s .q", go_on).err, "is left as it is");
    shell_output("cmp film whole");
    assert_contains(shell_output("stepwell --headless --replay film.*"), "Quit after 4 turns");
}

TEST(two_copies_of_a_save_played_at_once_both_enter_the_history) {
    Run *first = kept_run(rooms, in_folder);
    run_flush(first);
    shell_output("cp " PLAYER_FOLDER "/saves/*.save copy");
    Run *second = continued_run((Storage){.player_folder = true, .save_path = home("copy")});
    play_keys(first, ".q");
    run_destroy(first);
    play_keys(second, "..q");
    run_destroy(second);
    Summaries history = whole_history();
    assert_int_equal(history.count, 2);
    assert_true(history.items[0].marks.has[MARK_REWIND]);
    assert_true(summary_is_ranked(&history.items[1]));
    ARRAY_FREE(history);
}

TEST(a_players_save_that_is_finished_headless_enters_the_history) {
    run_destroy(kept_run(rooms, in_folder));
    shell_output("ln -s " PLAYER_FOLDER "/saves link && "
                 "stepwell --headless --continue --save link/*.save --keys ..q");
    Summaries history = whole_history();
    assert_int_equal(history.count, 1);
    assert_true(summary_is_ranked(&history.items[0]));
    assert_contains(
        shell_output("stepwell --headless --json --replay " PLAYER_FOLDER "/recordings/*"),
        "\"quit\"");
    ARRAY_FREE(history);
}

TEST(a_recording_whose_start_is_zeroed_is_set_aside) {
    const Storage keepings[] = {in_folder,
                                {.save_path = home("run"), .record_path = home("a.recording")}};
    for (int i = 0; i < COUNT_OF(keepings); i++) {
        Run *run = kept_run(rooms, keepings[i]);
        run_key(run, '.');
        run_destroy(run);
        shell_output("find . -name '*.recording' -exec "
                     "dd if=/dev/zero of={} bs=16 count=1 conv=notrunc status=none ';'");
        run = continued_run(keepings[i]);
        assert_contains(next_warning(run), "set aside");
        Error error;
        Replay *replay = run_replay(run, &error);
        assert_int_equal(replay_last_turn(replay), 1);
        replay_close(replay);
        run_destroy(run);
        assert_int_equal(file_count("*.recording.damaged-1"), i + 1);
    }
}

TEST(messages_come_back_from_the_save_or_else_the_recording) {
    Run *run = kept_run((GameSetup){.seed = 1}, in_folder);
    play_bot(run, 1000);
    Messages said = *run_messages(run);
    assert_between(said.count, 100, MAX_MESSAGES);
    run_destroy(run);
    for (int from_recording = 0; from_recording <= 1; from_recording++) {
        if (from_recording)
            tamper(shell_output("printf %%s \"$PWD\"/" PLAYER_FOLDER "/saves/*.save"), 0,
                   "messages", NULL);
        run = continued_run(in_folder);
        const Messages *now = run_messages(run);
        assert_int_equal(now->count, said.count);
        for (int i = 0; i < said.count; i++) {
            assert_string_equal(now->lines[i].text, said.lines[i].text);
            assert_int_equal(now->lines[i].turn, said.lines[i].turn);
        }
        run_destroy(run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(an_ending_waits_in_its_save_until_the_history_can_take_it),
        PLAYER_TEST(an_ending_that_waits_in_a_named_save_is_not_lost_headless),
        PLAYER_TEST(a_restored_save_goes_on_as_a_run_of_its_own),
        PLAYER_TEST(discarding_a_restored_save_spares_the_finished_recording),
        PLAYER_TEST(a_named_recording_that_has_ended_is_not_cut_either),
        PLAYER_TEST(two_copies_of_a_save_played_at_once_both_enter_the_history),
        PLAYER_TEST(a_players_save_that_is_finished_headless_enters_the_history),
        PLAYER_TEST(a_recording_whose_start_is_zeroed_is_set_aside),
        PLAYER_TEST(messages_come_back_from_the_save_or_else_the_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
