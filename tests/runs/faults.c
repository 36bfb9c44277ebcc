/* The linker sends the game's calls that change the disk through this file, which fails them. */
#include "store/runs/history.h"
#include "store/runs/save_slot.h"
#include "store/runs/saved_runs.h"
#include "support/check.h"
#include "support/player.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* Calls are numbered from 0; those from `first_failure` to `last_failure` fail with `cause`. */
static atomic_int calls, first_failure = INT_MAX, last_failure, cause;

static void fail_calls(int first, int last, int with_cause) {
    first_failure = INT_MAX;
    calls = 0;
    cause = with_cause;
    last_failure = last;
    first_failure = first;
}

static void mend_disk(void) {
    first_failure = INT_MAX;
}

static bool fails(void) {
    int call = calls++;
    if (call < first_failure || call > last_failure)
        return false;
    errno = cause;
    return true;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,bugprone-macro-parentheses)
 */
#define FAILING(name, parameters, arguments)                                                       \
    int __real_##name parameters;                                                                  \
    int __wrap_##name parameters {                                                                 \
        return fails() ? -1 : __real_##name arguments;                                             \
    }

FAILING(fsync, (int file), (file))
FAILING(rename, (const char *from, const char *to), (from, to))
FAILING(link, (const char *from, const char *to), (from, to))
FAILING(unlink, (const char *path), (path))

static enum { LOCKS_LOCAL, LOCKS_AS_ON_NFS, LOCKS_NONE } locks;

int __real_flock(int file, int operation);
int __wrap_flock(int file, int operation) {
    bool read_only = (fcntl(file, F_GETFL) & O_ACCMODE) == O_RDONLY;
    if (locks == LOCKS_NONE || (locks == LOCKS_AS_ON_NFS && read_only && (operation & LOCK_EX))) {
        errno = locks == LOCKS_NONE ? ENOLCK : EBADF;
        return -1;
    }
    return __real_flock(file, operation);
}

int __real_close(int file);
int __wrap_close(int file) {
    bool was_written = (fcntl(file, F_GETFL) & O_ACCMODE) == O_WRONLY;
    return __real_close(file) != 0 || (was_written && fails()) ? -1 : 0;
}

int __real_open64(const char *path, int flags, mode_t mode);
int __wrap_open64(const char *path, int flags, mode_t mode) {
    return (flags & (O_CREAT | O_WRONLY)) && fails() ? -1 : __real_open64(path, flags, mode);
}

/* Writes are short too, so that a failure can come in the middle of a file. */
ssize_t __real_pwrite64(int file, const void *data, size_t size, off_t offset);
ssize_t __wrap_pwrite64(int file, const void *data, size_t size, off_t offset) {
    return fails() ? -1 : __real_pwrite64(file, data, size > 64 ? size * 3 / 4 : size, offset);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming,bugprone-macro-parentheses)
 */

static const GameSetup rooms = {.mode = MODE_ROOMS, .seed = 7};

static int saved_turn(const char *path) {
    Save save;
    Error error;
    if (save_read(path, &save, &error) != READ_OK)
        fail_msg("%s", error.message);
    save_free(&save);
    return save.summary.turn;
}

/* False once `step` is past the last call that a round of writing makes. */
static bool survives_failure_at(int step, bool lasting) {
    Storage storage = {.save_path = home("run.save"), .record_path = home("film")};
    Run *run = kept_run(rooms, storage);
    run_key(run, '.');
    assert_string_equal(next_warning(run), "");

    fail_calls(step, lasting ? INT_MAX : step, ENOSPC);
    run_key(run, '.');
    const char *warning = next_warning(run);
    bool reached = calls > step;
    assert_between(saved_turn(home("run.save")), warning[0] ? 1 : 2, 2);
    if (reached && lasting)
        assert_contains(warning, strerror(ENOSPC));
    replay_close(opened_replay(home("film")));

    mend_disk();
    run_key(run, '.');
    run_flush(run);
    assert_int_equal(saved_turn(home("run.save")), 3);
    assert_between(saved_turn(home("run.save.previous")), 1, 3);
    run_key(run, 'q');
    run_destroy(run);
    Replay *replay = opened_replay(home("film"));
    assert_int_equal(replay_frame_count(replay), 5);
    replay_close(replay);
    assert_string_equal(shell_output("gzip -t <film && ls"), "film\n");
    return reached;
}

TEST(a_failure_at_any_step_leaves_a_whole_save_and_loses_no_frame) {
    for (int lasting = 0; lasting <= 1; lasting++) {
        int step = 0;
        while (survives_failure_at(step, lasting))
            step++;
        assert_true(step >= 12);
    }
}

TEST(a_read_only_folder_is_told_once_and_play_goes_on) {
    fail_calls(0, INT_MAX, EROFS);
    Run *run = kept_run(rooms, (Storage){.player_folder = true});
    assert_contains(next_warning(run), "not being recorded");
    assert_contains(next_warning(run), "not being saved");
    play_keys(run, "...");
    assert_string_equal(next_warning(run), "");
    assert_false(run_is_saved(run));

    mend_disk();
    assert_true(run_is_saved(run));
    run_destroy(run);
    run = continued_run((Storage){.player_folder = true});
    Error error;
    Replay *replay = run_replay(run, &error);
    assert_int_equal(run_view(run)->turn, 3);
    assert_int_equal(replay_frame_count(replay), 5);
    replay_close(replay);
    run_destroy(run);
}

TEST(a_damaged_save_that_cannot_be_moved_yet_is_still_never_overwritten) {
    Storage storage = {.save_path = home("run.save")};
    run_destroy(kept_run(rooms, storage));
    shell_output("cp run.save run.save.previous && truncate -s 99 run.save && cp run.save broken");
    fail_calls(0, INT_MAX, EROFS);
    Run *run = continued_run(storage);
    run_flush(run);
    mend_disk();
    run_destroy(run);
    shell_output("cmp broken run.save.damaged-1");
    assert_int_equal(saved_turn(home("run.save")), 0);
}

TEST(a_copy_that_could_not_lock_leaves_the_run_that_another_saved_meanwhile) {
    fail_calls(0, INT_MAX, EROFS);
    Run *run = kept_run(rooms, (Storage){.save_path = home("run.save")});
    shell_output("stepwell --headless --mode rooms --save run.save --keys ....");
    mend_disk();
    run_destroy(run);
    assert_int_equal(saved_turn(home("run.save")), 4);
}

TEST(on_nfs_a_run_is_saved_and_locked) {
    locks = LOCKS_AS_ON_NFS;
    Storage storage = {.save_path = home("run.save")};
    Run *run = kept_run(rooms, storage);
    assert_true(run_is_saved(run));
    Error error;
    assert_null(run_continue(storage, &error));
    assert_contains(error.message, "in use");
    run_destroy(run);
    locks = LOCKS_LOCAL;
}

TEST(without_locks_a_run_is_saved_and_only_one_copy_goes_on_writing) {
    locks = LOCKS_NONE;
    Storage storage = {.save_path = home("run.save"), .record_path = home("film")};
    Run *first = kept_run(rooms, storage);
    run_key(first, '.');
    assert_string_equal(next_warning(first), "");
    Run *second = continued_run(storage);
    play_keys(second, "...");
    assert_string_equal(next_warning(second), "");
    run_key(first, '.');
    assert_contains(next_warning(first), "another copy");
    assert_false(run_is_saved(first));
    run_destroy(second);
    run_destroy(first);
    locks = LOCKS_LOCAL;
    assert_int_equal(saved_turn(home("run.save")), 4);
    Replay *replay = opened_replay(home("film"));
    assert_int_equal(replay_last_turn(replay), 4);
    replay_close(replay);
}

TEST(without_hard_links_the_previous_save_is_still_kept) {
    Bytes content = {0};
    Error error;
    bytes_append(&content, "new", 3);
    shell_write_file("file", "old");
    fail_calls(6, 6, EPERM); /* unlink, open, write, sync, close, unlink, and then the link */
    assert_true(file_replace(home("file"), &content, home("before"), &error));
    assert_int_equal(calls, 10);
    mend_disk();
    assert_string_equal(shell_output("cat before file"), "oldnew");
    ARRAY_FREE(content);
}

TEST(an_ending_that_could_not_be_written_is_written_when_it_can_be) {
    Run *run = kept_run(rooms, (Storage){.player_folder = true});
    run_flush(run);
    fail_calls(0, INT_MAX, EIO);
    run_key(run, 'q');
    assert_contains(next_warning(run), "not being recorded");
    assert_contains(next_warning(run), "history is not being kept");
    assert_contains(next_warning(run), "ending is not saved");
    mend_disk();
    run_destroy(run);
    Summaries history = whole_history();
    assert_int_equal(history.count, 1);
    assert_int_equal(saved_runs_list().count, 0);
    ARRAY_FREE(history);
}

TEST(a_real_size_limit_is_a_warning) {
    shell_output(
        "stepwell --headless --mode cavern --size 99x99 --seed 1 --save run.save --keys .");
    Outcome outcome = shell("ulimit -f 1; stepwell --headless --continue --save run.save --keys . "
                            "| tail -n 1");
    assert_contains(outcome.err, "not being saved");
    assert_contains(outcome.out, "Food");
    assert_int_equal(saved_turn(home("run.save")), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(a_failure_at_any_step_leaves_a_whole_save_and_loses_no_frame),
        PLAYER_TEST(a_read_only_folder_is_told_once_and_play_goes_on),
        PLAYER_TEST(a_damaged_save_that_cannot_be_moved_yet_is_still_never_overwritten),
        PLAYER_TEST(a_copy_that_could_not_lock_leaves_the_run_that_another_saved_meanwhile),
        PLAYER_TEST(without_hard_links_the_previous_save_is_still_kept),
        PLAYER_TEST(an_ending_that_could_not_be_written_is_written_when_it_can_be),
        PLAYER_TEST(a_real_size_limit_is_a_warning),
        PLAYER_TEST(on_nfs_a_run_is_saved_and_locked),
        PLAYER_TEST(without_locks_a_run_is_saved_and_only_one_copy_goes_on_writing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
