#include "store/runs/saved_runs.h"
#include "store/runs/summary_text.h"
#include "support/check.h"
#include "support/player.h"

#include <string.h>

static const GameSetup rooms = {.mode = MODE_ROOMS, .seed = 7};
static const Storage in_folder = {.player_folder = true};

static Storage in_file(void) {
    return (Storage){.save_path = home("run.save")};
}

/* Leaves turn 1 in the previous save and turn 3 in the newest. */
static void save_twice(Storage storage) {
    Run *run = kept_run(rooms, storage);
    play_keys(run, ".");
    run_destroy(run);
    shell_output("cp \"$(find . -name '*.save')\" turn-1");
    run = continued_run(storage);
    play_keys(run, "..");
    run_destroy(run);
    shell_output("mv turn-1 \"$(find . -name '*.save').previous\"");
}

static const char *refusal_to_continue(Storage storage) {
    static Error error;
    assert_null(run_continue(storage, &error));
    return error.message;
}

static const char *refusal_to_keep(Storage storage) {
    static Error error;
    Run *run = run_create(rooms);
    assert_false(run_keep(run, storage, &error));
    run_destroy(run);
    return error.message;
}

/* The bot follows the unbroken game, and the other is given the same commands. */
static int compare_with_unbroken(GameSetup setup, int mean_gap) {
    Rng breaks = {setup.seed};
    Run *unbroken = run_create(setup);
    Run *broken = kept_run(setup, in_file());
    int resumes = 0;
    run_hint(broken); /* so that both have the same marks */
    run_hint(unbroken);
    run_command(broken, (Command){.kind = COMMAND_NONE});
    run_command(unbroken, (Command){.kind = COMMAND_NONE});
    for (int move = 0; move < 3000 && run_view(unbroken)->state == STATE_PLAYING; move++) {
        if (rng_range(&breaks, 1, mean_gap) == 1) {
            assert_string_equal(next_warning(broken), "");
            run_destroy(broken);
            broken = continued_run(in_file());
            assert_same_scene(run_view(broken), run_view(unbroken));
            resumes++;
        }
        Command command = run_hint(unbroken);
        run_command(unbroken, command);
        run_command(broken, command);
        assert_string_equal(run_view(broken)->notification, run_view(unbroken)->notification);
        assert_string_equal(run_view(broken)->status, run_view(unbroken)->status);
    }
    run_set_reveal(unbroken, true);
    run_set_reveal(broken, true);
    assert_same_scene(run_view(broken), run_view(unbroken));
    run_key(broken, 'q');
    run_destroy(unbroken);
    run_destroy(broken);
    return resumes;
}

TEST(bot_games_resumed_at_random_turns_equal_the_unbroken_ones) {
    static const int mean_gaps[MODE_COUNT] = {
        [MODE_EXPEDITION] = 120, [MODE_CAVERN] = 6, [MODE_ROOMS] = 20};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        int resumes = 0;
        for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
            resumes += compare_with_unbroken(
                (GameSetup){.mode = mode, .difficulty = difficulty, .seed = 11 + difficulty},
                mean_gaps[mode]);
        assert_true(resumes >= 5);
    }
    assert_true(compare_with_unbroken((GameSetup){.tutorial = true}, 5) > 0);
}

TEST(the_largest_seed_and_the_largest_cavern_survive) {
    GameSetup setup = {.mode = MODE_CAVERN, .seed = UINT64_MAX, .width = 1000, .height = 1000};
    Storage storage = {.save_path = home("run.save"), .reveal = true};
    Run *unbroken = run_create(setup);
    run_set_reveal(unbroken, true);
    run_destroy(kept_run(setup, storage));
    Run *resumed = continued_run(in_file());
    assert_true(run_view(resumed)->seed == UINT64_MAX);
    assert_same_scene(run_view(resumed), run_view(unbroken));
    assert_contains(summary_text((Summary[]){run_summary(resumed)}).result,
                    "seed 18446744073709551615");
    run_destroy(resumed);
    run_destroy(unbroken);
    assert_string_equal(shell_output("find run.save -size -400k"), "run.save\n");
}

TEST(a_level_files_run_needs_no_file_and_keeps_its_half_typed_command) {
    shell_write_file("level", "map expedition\n@!..\n");
    shell_output("stepwell --headless --save run.save --keys dg level 2>&1 && rm level");
    Run *run = continued_run(in_file());
    assert_string_equal(run_view(run)->notification, "Drop which slot? (1-5)");
    run_key(run, 'd');
    assert_int_equal(run_view(run)->turn, 1);
    assert_contains(run_summary(run).level_path, home("level"));
    run_destroy(run);
}

TEST(a_finished_run_cannot_be_continued_from_either_save) {
    save_twice(in_file());
    Run *run = continued_run(in_file());
    run_key(run, 'q');
    run_flush(run);
    assert_string_equal(shell_output("ls"), "run.save.lock\n");
    run_destroy(run);
    assert_contains(refusal_to_continue(in_file()), "no run to continue");
    run_destroy(kept_run(rooms, in_file()));
}

TEST(a_damaged_save_is_set_aside_and_the_previous_one_goes_on) {
    for (int round = 1; round <= 2; round++) {
        save_twice(in_file());
        shell_output("truncate -s -%d run.save && cp run.save broken-%d", 20 * round, round);
        Run *run = continued_run(in_file());
        assert_int_equal(run_view(run)->turn, 1);
        const char *warning = next_warning(run);
        assert_contains(warning, "run.save is damaged: it is cut short. It is set aside as");
        assert_contains(warning, "at turn 1");
        run_key(run, 'q');
        run_destroy(run);
    }
    shell_output("cmp broken-1 run.save.damaged-1 && cmp broken-2 run.save.damaged-2");
}

TEST(with_both_saves_damaged_both_are_set_aside) {
    save_twice(in_file());
    shell_output("truncate -s 100 run.save run.save.previous");
    assert_contains(refusal_to_keep(in_file()), "left as it is");
    assert_contains(refusal_to_continue(in_file()), "The save before it is damaged");
    assert_string_equal(shell_output("ls"), "run.save.damaged-1\nrun.save.previous.damaged-1\n");
}

TEST(a_save_from_a_newer_version_is_refused_and_untouched) {
    save_twice(in_file());
    tamper(home("run.save"), 0, "version", "999");
    const char *before = shell_output("cksum *");
    assert_contains(refusal_to_continue(in_file()), "newer version");
    assert_contains(refusal_to_keep(in_file()), "newer version");
    assert_string_equal(shell_output("cksum *"), before);
}

TEST(a_new_game_destroys_no_file_that_is_named_by_mistake) {
    run_destroy(
        kept_run(rooms, (Storage){.save_path = home("run.save"), .record_path = home("film")}));
    shell_write_file("letter", "Dear surveyor\n");
    const char *before = shell_output("cksum *");
    assert_contains(refusal_to_keep(in_file()), "holds an unfinished run");
    assert_contains(refusal_to_keep((Storage){.save_path = home("letter")}), "not a Stepwell save");
    assert_contains(refusal_to_continue((Storage){.save_path = home("letter")}), "not a Stepwell");
    assert_contains(refusal_to_continue((Storage){.save_path = home("film")}), "not a Stepwell");
    assert_contains(refusal_to_keep((Storage){.record_path = home("letter")}), "left as it is");
    assert_contains(refusal_to_keep((Storage){.record_path = home("run.save")}), "left as it is");
    assert_contains(refusal_to_keep((Storage){.save_path = home("a"), .record_path = home("./a")}),
                    "cannot both be");
    assert_contains(refusal_to_keep((Storage){.save_path = home(".")}), "not an ordinary file");
    assert_contains(refusal_to_keep((Storage){.save_path = home("no/run.save")}), "No such file");
    assert_string_equal(shell_output("cksum *"), before);
}

TEST(deleting_a_save_frees_its_name_and_its_run_never_stands_in_for_the_next) {
    save_twice(in_file());
    shell_output("rm run.save");
    Run *run = kept_run((GameSetup){.mode = MODE_CAVERN}, in_file());
    assert_string_equal(shell_output("ls"), "run.save\nrun.save.lock\n");
    run_destroy(run);
}

TEST(an_empty_file_takes_a_save_and_a_link_stays_a_link) {
    shell_output("touch real && ln -s real run.save");
    run_destroy(kept_run(rooms, in_file()));
    shell_output("test -L run.save && gzip -t real");
}

TEST(unfinished_runs_stand_side_by_side) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        run_destroy(kept_run((GameSetup){.mode = mode, .seed = 5}, in_folder));
    SavedRuns runs = saved_runs_list();
    assert_int_equal(runs.count, 3);
    for (int i = 0; i < runs.count; i++) {
        assert_int_equal(runs.items[i].status, SAVED_READY);
        assert_int_equal(runs.items[i].summary.mode, MODE_COUNT - 1 - i);
    }
    Error error;
    assert_true(saved_run_discard(&runs.items[0], &error));
    Run *newest = continued_run(in_folder);
    assert_int_equal(run_view(newest)->mode, runs.items[1].summary.mode);
    run_destroy(newest);
    assert_string_equal(shell_output("ls .local/share/stepwell/recordings | wc -l"), "2\n");
    ARRAY_FREE(runs);
}

static SavedStatus only_status(void) {
    SavedRuns runs = saved_runs_list();
    assert_int_equal(runs.count, 1);
    SavedStatus status = runs.items[0].status;
    ARRAY_FREE(runs);
    return status;
}

TEST(the_list_offers_the_previous_save_and_changes_nothing) {
    save_twice(in_folder);
    shell_output("truncate -s 0 .local/share/stepwell/saves/*.save");
    assert_int_equal(only_status(), SAVED_PREVIOUS);
    shell_output("rm .local/share/stepwell/saves/*.save");
    assert_int_equal(only_status(), SAVED_PREVIOUS);
    shell_output("truncate -s 50 .local/share/stepwell/saves/*.previous");
    assert_int_equal(only_status(), SAVED_UNREADABLE);

    SavedRuns runs = saved_runs_list();
    Error error;
    assert_true(saved_run_discard(&runs.items[0], &error));
    assert_contains(shell_output("ls .local/share/stepwell/saves"), ".previous.damaged-1\n");
    assert_contains(refusal_to_continue(in_folder), "no saved run");
    ARRAY_FREE(runs);
}

TEST(a_run_that_is_being_played_is_out_of_other_copies_reach) {
    Run *run = kept_run(rooms, in_folder);
    run_flush(run);
    assert_int_equal(only_status(), SAVED_IN_USE);
    assert_contains(refusal_to_continue(in_folder), "in use by another copy");
    Outcome other =
        shell("stepwell --headless --continue --save .local/share/stepwell/saves/*.save");
    assert_int_equal(other.status, 1);
    assert_contains(other.err, "in use by another copy");

    SavedRuns runs = saved_runs_list();
    Error error;
    assert_false(saved_run_discard(&runs.items[0], &error));
    ARRAY_FREE(runs);
    run_destroy(run);
    assert_int_equal(only_status(), SAVED_READY);
}

TEST(passing_over_the_newest_run_is_not_silent) {
    run_destroy(kept_run(rooms, in_folder));
    Run *newest = kept_run((GameSetup){.mode = MODE_CAVERN}, in_folder);
    run_flush(newest);
    Run *older = continued_run(in_folder);
    assert_int_equal(run_view(older)->mode, MODE_ROOMS);
    assert_contains(next_warning(older), "An older run is continued");
    run_destroy(older);
    run_destroy(newest);
}

TEST(without_a_save_file_a_headless_run_leaves_the_runs_files_alone) {
    save_twice(in_folder);
    const char *before = shell_output("cd " PLAYER_FOLDER " && cksum saves/* recordings/*");
    Outcome outcome = shell("stepwell --headless --json --continue --keys .q");
    assert_contains(outcome.out, "\"quit\"");
    assert_contains(outcome.err, "not saved");
    assert_string_equal(shell_output("cd " PLAYER_FOLDER " && cksum saves/* recordings/*"), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(bot_games_resumed_at_random_turns_equal_the_unbroken_ones),
        PLAYER_TEST(the_largest_seed_and_the_largest_cavern_survive),
        PLAYER_TEST(a_level_files_run_needs_no_file_and_keeps_its_half_typed_command),
        PLAYER_TEST(a_finished_run_cannot_be_continued_from_either_save),
        PLAYER_TEST(a_damaged_save_is_set_aside_and_the_previous_one_goes_on),
        PLAYER_TEST(with_both_saves_damaged_both_are_set_aside),
        PLAYER_TEST(a_save_from_a_newer_version_is_refused_and_untouched),
        PLAYER_TEST(a_new_game_destroys_no_file_that_is_named_by_mistake),
        PLAYER_TEST(deleting_a_save_frees_its_name_and_its_run_never_stands_in_for_the_next),
        PLAYER_TEST(an_empty_file_takes_a_save_and_a_link_stays_a_link),
        PLAYER_TEST(unfinished_runs_stand_side_by_side),
        PLAYER_TEST(the_list_offers_the_previous_save_and_changes_nothing),
        PLAYER_TEST(a_run_that_is_being_played_is_out_of_other_copies_reach),
        PLAYER_TEST(passing_over_the_newest_run_is_not_silent),
        PLAYER_TEST(without_a_save_file_a_headless_run_leaves_the_runs_files_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
