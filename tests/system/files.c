/* What the store relies on from every platform's disk, locks and threads. */
#include "support/check.h"
#include "support/player.h"
#include "system/clock.h"
#include "system/disk.h"
#include "system/lock.h"
#include "system/thread.h"

#include <errno.h>
#include <string.h>

static void put(const char *name, const char *text) {
    assert_true(disk_write(home(name), WRITE_NEW, 0, text, strlen(text)));
}

TEST(bytes_are_written_as_they_are_and_only_in_the_way_asked) {
    put("file", "a\nb\x1A");
    assert_false(disk_write(home("file"), WRITE_NEW, 0, "c", 1));
    assert_int_equal(errno, EEXIST);
    assert_false(disk_write(home("absent"), WRITE_WITHIN, 0, "c", 1));
    assert_int_equal(errno, ENOENT);
    assert_true(disk_write(home("file"), WRITE_WITHIN, 2, "c", 1));
    assert_true(disk_append(home("file"), "\r\n"));
    Bytes read = {0};
    assert_true(file_read(home("file"), 1, &read));
    assert_int_equal(read.count, 6);
    assert_memory_equal(read.items, "a\nc\x1A\r\n", 6);
    ARRAY_FREE(read);
    assert_true(disk_write(home("file"), WRITE_OVER, 0, "d", 1));
    assert_string_equal(shell_output("cat file"), "d");
}

static void close_soon(void *file) {
    clock_sleep(20);
    (void)fclose(file); /* it was only open to be in the way */
}

TEST(a_file_is_replaced_though_another_program_is_reading_it) {
    put("save", "old");
    FILE *reader = fopen(home("save"), "rb");
    assert_non_null(reader);
    Thread *closer = thread_start(close_soon, reader);
    Error error;
    Bytes content = {.items = (char[]){"new"}, .count = 3};
    bool replaced = file_replace(home("save"), &content, home("previous"), &error);
    thread_join(closer);
    assert_true(replaced);
    assert_string_equal(shell_output("cat save previous"), "newold");
}

static void list_name(const char *name, void *state) {
    text_append(state, PATH_SIZE, "%s ", name);
}

static void count_true_numbers(const char *name, uint64_t number, void *state) {
    *(int *)state += number == disk_status(path_format("%s/%s", home("many"), name).text).number;
}

TEST(a_folder_is_listed_whole_and_in_the_order_of_its_bytes) {
    shell_output("mkdir few many && touch few/b few/Z few/a few/雪 few/é && cd many && "
                 "seq 1000 | xargs touch");
    Path names = {0};
    assert_true(disk_visit_sorted(home("few"), list_name, names.text));
    assert_string_equal(names.text, "Z a b é 雪 ");
    int count = 0;
    assert_true(disk_visit(home("many"), count_true_numbers, &count));
    assert_int_equal(count, 1000);
    assert_false(disk_visit(home("absent"), count_true_numbers, &count));
    assert_int_equal(errno, ENOENT);
}

TEST(a_lock_has_one_holder_and_leaves_no_file) {
    LockHandle first = 0;
    LockHandle second = 0;
    bool on_trust = true;
    assert_false(lock_is_held(home("lock")));
    assert_int_equal(lock_try(home("lock"), &first, &on_trust), LOCK_TAKEN);
    assert_false(on_trust);
    assert_true(lock_is_held(home("lock")));
    assert_int_equal(lock_try(home("lock"), &second, &on_trust), LOCK_BUSY);
    lock_release(home("lock"), first);
    assert_string_equal(shell_output("ls"), "");
    assert_int_equal(lock_try(home("absent/lock"), &second, &on_trust), LOCK_FAILED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(bytes_are_written_as_they_are_and_only_in_the_way_asked),
        PLAYER_TEST(a_file_is_replaced_though_another_program_is_reading_it),
        PLAYER_TEST(a_folder_is_listed_whole_and_in_the_order_of_its_bytes),
        PLAYER_TEST(a_lock_has_one_holder_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
