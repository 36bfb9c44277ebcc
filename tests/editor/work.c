/* Files, drafts and the player's folder, on a real disk. */
#include "editor/scribe.h"

#include "editor/folder.h"
#include "editor/work.h"
#include "store/levels/share_code.h"
#include "support/shell.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define LEVEL "\xEF\xBB\xBF# mine \r\nmap  puzzle:The Lane\r\n@..<"
#define CHANGED "\xEF\xBB\xBF# mine \r\nmap  puzzle:The Lane\r\n@R.<"

static Path home;
static Error error;

static Path in_home(const char *name) {
    return path_format("%s/%s", home.text, name);
}

static int set_up(void **state) {
    int failed = shell_set_up(state);
    home = path_format("%s", shell_output("pwd -P | tr -d '\\n'"));
    setenv("XDG_DATA_HOME", in_home("data").text, 1);
    shell_write_file("level.txt", LEVEL);
    return failed;
}

static Work open_level(void) {
    Work work;
    assert_true(work_open(&work, in_home("level.txt").text, &error));
    return work;
}

static void change(Work *work, const char *words) {
    scribe_dab(work->manuscript, 1, 0, words);
    assert_true(work_note_changes(work));
    draft_wait(work->draft);
}

static int count_left_drafts(void) {
    LeftDrafts drafts = drafts_list_left();
    int count = drafts.count;
    drafts_free(&drafts);
    return count;
}

static Work resume_only_draft(void) {
    LeftDrafts drafts = drafts_list_left();
    assert_int_equal(drafts.count, 1);
    Work work;
    assert_true(work_resume(&work, drafts.items[0].path.text, &error));
    drafts_free(&drafts);
    return work;
}

TEST(an_unchanged_level_is_saved_byte_for_byte_and_leaves_nothing_behind) {
    Work work = open_level();
    assert_int_equal(work_save(&work, false, &error), SAVE_DONE);
    work_close(&work);
    assert_string_equal(shell_output("cat level.txt"), LEVEL);
    assert_string_equal(shell_output("find . -name 'level*' -o -name '*draft*'"), "./level.txt\n");
}

TEST(a_file_that_is_not_there_is_made_by_the_first_save) {
    Work work;
    assert_true(work_open(&work, in_home("new.txt").text, &error));
    assert_false(file_exists(in_home("new.txt").text));
    assert_int_equal(work_save(&work, false, &error), SAVE_DONE);
    work_close(&work);
    assert_contains(shell_output("cat new.txt"), "map puzzle\n");
    assert_false(work_open(&work, in_home("nowhere/new.txt").text, &error));
    assert_false(work_open(&work, home.text, &error));
}

TEST(a_link_is_saved_through) {
    shell_output("ln -s level.txt link.txt");
    Work work;
    assert_true(work_open(&work, in_home("link.txt").text, &error));
    change(&work, "rat");
    assert_int_equal(work_save(&work, false, &error), SAVE_DONE);
    work_close(&work);
    assert_string_equal(shell_output("test -L link.txt && cat level.txt"), CHANGED);
}

TEST(a_killed_editor_leaves_a_draft_that_saves_to_its_file) {
    pid_t child = fork();
    if (child == 0) {
        Work doomed = open_level();
        change(&doomed, "rat");
        (void)raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_string_equal(shell_output("cat level.txt"), LEVEL);
    Work work = resume_only_draft();
    assert_true(work.unsaved);
    assert_int_equal(count_left_drafts(), 0);
    assert_int_equal(work_save(&work, false, &error), SAVE_DONE);
    work_close(&work);
    assert_string_equal(shell_output("cat level.txt"), CHANGED);
    assert_string_equal(shell_output("ls data/stepwell/drafts"), "");
}

TEST(undoing_to_what_is_saved_removes_the_draft) {
    Work work = open_level();
    change(&work, "rat");
    assert_true(work.unsaved);
    manuscript_undo(work.manuscript);
    work_note_changes(&work);
    assert_false(work.unsaved);
    work_close(&work);
    assert_int_equal(count_left_drafts(), 0);
}

TEST(two_editors_keep_two_drafts_and_the_second_save_clashes) {
    Work first = open_level(), second = open_level();
    change(&first, "rat");
    change(&second, "bat");
    assert_int_equal(count_left_drafts(), 0);
    Paths held = file_list(in_home("data/stepwell/drafts").text, ".draft");
    assert_int_equal(held.count, 2);
    assert_false(drafts_discard(held.items[0].text, &error));
    ARRAY_FREE(held);

    assert_int_equal(work_save(&first, false, &error), SAVE_DONE);
    assert_int_equal(work_save(&second, false, &error), SAVE_CLASHES);
    work_close(&first);
    work_close(&second);
    assert_string_equal(shell_output("cat level.txt"), CHANGED);

    Work resumed = resume_only_draft();
    assert_int_equal(work_save(&resumed, false, &error), SAVE_CLASHES);
    assert_int_equal(work_save(&resumed, true, &error), SAVE_DONE);
    work_close(&resumed);
    assert_contains(shell_output("cat level.txt"), "@B.<");
}

TEST(a_failed_save_says_why_and_keeps_the_draft) {
    shell_output("mkdir away && cp level.txt away");
    Work work;
    assert_true(work_open(&work, in_home("away/level.txt").text, &error));
    change(&work, "rat");
    shell_output("rm -r away");
    assert_int_equal(work_save(&work, false, &error), SAVE_FAILED);
    assert_contains(error.message, "away/level.txt: No such file");
    work_close(&work);
    work = resume_only_draft();
    assert_true(work_save_as_new(&work, &error));
    work_close(&work);
    assert_string_equal(shell_output("cat data/stepwell/levels/the-lane.txt"), CHANGED);
    assert_int_equal(count_left_drafts(), 0);
}

TEST(a_read_only_file_is_not_replaced) {
    enum { NOBODY = 65534 }; /* since root may write anything */
    uid_t user = geteuid();
    shell_output("chmod 777 . && chmod 444 level.txt");
    Work work = open_level();
    change(&work, "rat");
    if (user == 0 && seteuid(NOBODY) != 0)
        skip();
    SaveResult result = work_save(&work, false, &error);
    assert_int_equal(seteuid(user), 0);
    assert_int_equal(result, SAVE_FAILED);
    assert_contains(error.message, "level.txt: Permission denied");
    work_close(&work);
    assert_string_equal(shell_output("cat level.txt"), LEVEL);
}

TEST(a_draft_that_cannot_be_written_says_so_until_it_can) {
    shell_write_file("data", "in the way");
    Work work = open_level();
    change(&work, "rat");
    assert_true(draft_has_failed(work.draft, &error));
    assert_contains(error.message, "data");
    shell_output("rm data");
    change(&work, "bat");
    assert_false(draft_has_failed(work.draft, &error));
    work_close(&work);
    assert_int_equal(count_left_drafts(), 1);
}

TEST(a_damaged_draft_is_passed_over) {
    shell_output("mkdir -p data/stepwell/drafts && cd data/stepwell/drafts && : >a.draft && "
                 "echo '# Stepwell draft 1 900 x' >b.draft && printf '# Stepwell draft ' >c.draft");
    assert_int_equal(count_left_drafts(), 0);
}

static Bytes code_of(const char *text) {
    Bytes code = {0};
    share_code_write(text, strlen(text), &code);
    return code;
}

TEST(a_share_code_has_no_file_even_when_a_file_holds_it) {
    Bytes code = code_of(LEVEL);
    shell_write_file("code.txt", code.items);
    Path file = in_home("code.txt");
    const char *names[] = {code.items, file.text};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Work work;
        assert_true(work_open(&work, names[i], &error));
        assert_false(work_has_file(&work));
        assert_text(work.manuscript, LEVEL);
        work_close(&work);
    }
    ARRAY_FREE(code);
}

static bool receive(const char *text) {
    Bytes code = code_of(text);
    Path path;
    bool kept = folder_receive(code.items, &path, &error);
    ARRAY_FREE(code);
    return kept;
}

TEST(a_pasted_level_is_kept_once_and_never_over_another) {
    assert_true(receive(LEVEL) && receive(CHANGED) && receive(LEVEL));
    assert_true(receive("map cavern: ../../Jö's 100%s\nP.X\n") && receive("map cavern: ☃\nP.X\n"));
    assert_false(receive("map cavern\n..X\n"));
    assert_contains(error.message, "no hero");
    assert_string_equal(shell_output("LC_ALL=C ls data/stepwell/levels"),
                        "jös-100-s.txt\nlevel.txt\nthe-lane-2.txt\nthe-lane.txt\n");
    assert_string_equal(shell_output("cat data/stepwell/levels/the-lane.txt"), LEVEL);
    OwnLevels levels = folder_list();
    assert_int_equal(levels.count, 4);
    assert_string_equal(levels.items[3].title, "The Lane");
    assert_string_equal(levels.items[3].kind, "puzzle");
    ARRAY_FREE(levels);
}

TEST(no_level_gets_the_name_of_a_windows_device) {
    assert_true(receive("map cavern: Con\nP.X\n") && receive("map cavern: LPT1\nP.X\n") &&
                receive("map cavern: Comb\nP.X\n"));
    assert_string_equal(shell_output("LC_ALL=C ls data/stepwell/levels"),
                        "comb.txt\ncon-level.txt\nlpt1-level.txt\n");
}

#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, shell_tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(an_unchanged_level_is_saved_byte_for_byte_and_leaves_nothing_behind),
        HOME_TEST(a_file_that_is_not_there_is_made_by_the_first_save),
        HOME_TEST(a_link_is_saved_through),
        HOME_TEST(a_killed_editor_leaves_a_draft_that_saves_to_its_file),
        HOME_TEST(undoing_to_what_is_saved_removes_the_draft),
        HOME_TEST(two_editors_keep_two_drafts_and_the_second_save_clashes),
        HOME_TEST(a_failed_save_says_why_and_keeps_the_draft),
        HOME_TEST(a_read_only_file_is_not_replaced),
        HOME_TEST(a_draft_that_cannot_be_written_says_so_until_it_can),
        HOME_TEST(a_damaged_draft_is_passed_over),
        HOME_TEST(a_share_code_has_no_file_even_when_a_file_holds_it),
        HOME_TEST(a_pasted_level_is_kept_once_and_never_over_another),
        HOME_TEST(no_level_gets_the_name_of_a_windows_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
