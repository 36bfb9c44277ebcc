/* --save, --continue, --record and --replay without a window. */
#include "cli/expect.h"

#include <signal.h>
#include <unistd.h>

static const char *const modes[] = {"expedition", "cavern", "rooms"};

TEST(nothing_is_written_unless_asked) {
    shell_output("stepwell --headless --keys ddq && stepwell --headless --keys dd");
    assert_string_equal(shell_output("ls -A"), "");
}

TEST(a_resumed_game_goes_on_as_an_unbroken_one) {
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const char *mode = modes[i];
        shell_output("echo dd.s | stepwell --headless --seed 3 --mode %s --save %s", mode, mode);
        assert_string_equal(
            shell_output("stepwell --headless --json --continue --save %s --keys aw.d | tail -n 4",
                         mode),
            shell_output(
                "stepwell --headless --json --seed 3 --mode %s --keys dd.saw.d | tail -n 4", mode));
    }
}

static void assert_saved_turn(const char *turn) {
    assert_field(LINES_OF("stepwell --headless --json --continue --save run"), "0.turn", turn);
}

TEST(a_signal_loses_nothing) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    assert_true(signal(SIGHUP, SIG_DFL) != SIG_ERR); /* in case the tests run under nohup */
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Child child =
            child_start(LINK_PIPES, "rm -f run*; exec stepwell --headless --json --save run");
        child_type(&child, "...");
        child_read_until(&child, "\"turn\":3");
        assert_int_equal(kill(child.id, signals[i]), 0);
        assert_int_equal(child_wait(&child), 0);
        assert_saved_turn("3");
    }
}

TEST(a_signal_ends_a_game_whose_reader_has_stalled) {
    Child child = child_start(LINK_PIPES, "exec stepwell --headless --json --size 500x500 "
                                          "--seed 1 --save run --keys .");
    child_read_until(&child, "\"turn\":0");
    assert_int_equal(kill(child.id, SIGTERM), 0);
    assert_int_equal(child_wait(&child), 0);
    assert_saved_turn("0");
}

TEST(a_reader_that_leaves_loses_nothing) {
    Child child = child_start(LINK_PIPES, "exec stepwell --headless --json --save run");
    child_read_until(&child, "\n");
    close(child.output);
    child.output = -1;
    child_type(&child, ".");
    assert_int_equal(child_wait(&child), 0);
    assert_saved_turn("1");
}

TEST(what_cannot_be_continued_is_a_failure) {
    assert_refused("stepwell --headless --continue", 1, "stepwell: ");
    assert_refused("stepwell --headless --continue --save absent", 1, "absent");
    shell_output("stepwell --headless --save ended --keys .q");
    assert_refused("stepwell --headless --continue --save ended", 1, "ended");
}

TEST(a_new_game_never_replaces_a_saved_one) {
    shell_output("stepwell --headless --save run --keys ..");
    assert_refused("stepwell --headless --save run --keys .", 1, "--continue");
    assert_saved_turn("2");
}

TEST(a_save_that_fails_is_a_warning_and_play_goes_on) {
    Outcome outcome =
        shell("(ulimit -f 0; stepwell --headless --json --save run --keys ..; echo $?) 2>&1 | cat");
    assert_contains(outcome.out, "stepwell: warning: ");
    assert_contains(outcome.out, "\"turn\":2");
    assert_contains(outcome.out, "\n0\n");
}

TEST(a_replay_prints_what_the_run_printed) {
    for (int i = 0; i < COUNT_OF(modes); i++) {
        const char *mode = modes[i];
        const char *lines =
            shell_output("stepwell --headless --json --seed 3 --mode %s --record %s "
                         "--keys 'dd`e?`g1e1dsepaq'",
                         mode, mode);
        assert_string_equal(shell_output("stepwell --headless --json --replay %s", mode), lines);
    }
    const char *screen =
        shell_output("stepwell --headless --mode rooms --seed 3 --reveal --autoplay --record film");
    assert_string_equal(shell_output("stepwell --headless --replay film"), screen);
}

TEST(a_replay_of_a_whole_expedition_has_every_field) {
    const char *played =
        shell_output("stepwell --headless --json --seed 2 --autoplay --record film | cksum");
    assert_string_equal(shell_output("stepwell --headless --json --replay film | cksum"), played);
}

TEST(what_is_not_a_recording_is_a_failure) {
    shell_write_file("notes", "not a recording\n");
    assert_refused("stepwell --headless --replay notes", 1, "notes");
    assert_refused("stepwell --headless --replay absent", 1, "absent");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHELL_TEST(nothing_is_written_unless_asked),
        SHELL_TEST(a_resumed_game_goes_on_as_an_unbroken_one),
        SHELL_TEST(a_signal_loses_nothing),
        SHELL_TEST(a_signal_ends_a_game_whose_reader_has_stalled),
        SHELL_TEST(a_reader_that_leaves_loses_nothing),
        SHELL_TEST(what_cannot_be_continued_is_a_failure),
        SHELL_TEST(a_new_game_never_replaces_a_saved_one),
        SHELL_TEST(a_save_that_fails_is_a_warning_and_play_goes_on),
        SHELL_TEST(a_replay_prints_what_the_run_printed),
        SHELL_TEST(a_replay_of_a_whole_expedition_has_every_field),
        SHELL_TEST(what_is_not_a_recording_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
