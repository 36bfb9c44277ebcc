/* Saving, closing, drafts and "Your levels", through the screens. */
#include "editor/screens/desk.h"

#include "store/levels/share_code.h"

#define LEVEL "# mine\r\nmap puzzle: 100%s\r\n@..<\r\n....\r\n"
#define CHANGED "# mine\r\nmap puzzle: 100%s\r\n@-.<\r\n....\r\n"
#define OWN ".local/share/stepwell/"

static void open_and_change(void) {
    desk_open(LEVEL);
    assert_hides("(unsaved)");
    desk_keys("> ");
    assert_shows("(unsaved)");
}

static void check_file(const char *text) {
    assert_string_equal(shell_output("cat level.txt"), text);
}

static void check_drafts(const char *count) {
    assert_string_equal(shell_output("find . -name '*.draft' | wc -l | tr -d ' \\n'"), count);
}

TEST(closing_asks_only_when_something_is_unsaved) {
    desk_open(LEVEL);
    desk_press_close_button();
    assert_false(app_is_open(driver_app()));

    open_and_change();
    desk_keys("p");
    desk_press_close_button();
    driver_choose("Keep editing");
    assert_string_equal(desk_text(), CHANGED);
    desk_press_close_button();
    driver_choose("Save and close");
    assert_false(app_is_open(driver_app()));
    check_file(CHANGED);
    check_drafts("0");
}

TEST(discarded_changes_leave_no_draft) {
    open_and_change();
    desk_keys("q");
    driver_choose("Discard the changes");
    assert_false(desk_is_editing());
    check_file(LEVEL);
    check_drafts("0");
}

TEST(after_a_signal_the_draft_is_offered_back_for_its_own_file) {
    open_and_change();
    driver_send((SDL_Event){.type = SDL_QUIT});
    assert_false(app_is_open(driver_app()));
    driver_open((WindowOptions){.edit = true});
    assert_hides("Unsaved work");

    desk_open(NULL);
    assert_shows("“100%s” was changed on 2");
    desk_keys(ESCAPE);
    assert_string_equal(desk_text(), LEVEL);
    desk_open(NULL);
    driver_choose("Take it up again");
    assert_string_equal(desk_text(), CHANGED);
    desk_shortcut(SDL_SCANCODE_S);
    driver_close();
    check_file(CHANGED);
    check_drafts("0");
}

TEST(closing_the_window_twice_leaves_a_draft_under_your_levels) {
    open_and_change();
    desk_press_close_button();
    desk_press_close_button();
    assert_false(app_is_open(driver_app()));
    desk_open_levels();
    assert_shows("recovered draft");
    desk_keys("\n\n");
    assert_string_equal(desk_text(), CHANGED);
    desk_keys("q");
    driver_choose("keep a draft");
    driver_choose("100%s");
    driver_choose("Discard the draft");
    driver_choose("Discard it");
    assert_hides("recovered draft");
    check_drafts("0");
}

TEST(a_file_that_changed_meanwhile_is_written_over_only_on_request) {
    open_and_change();
    shell_write_file("level.txt", "theirs");
    desk_shortcut(SDL_SCANCODE_S);
    assert_shows("The file has changed");
    desk_keys("\n");
    check_file("theirs");
    desk_shortcut(SDL_SCANCODE_S);
    driver_choose("Save over it");
    check_file(CHANGED);

    desk_keys("u");
    shell_write_file("level.txt", "theirs");
    desk_shortcut(SDL_SCANCODE_S);
    driver_choose("Save it as a new level");
    check_file("theirs");
    assert_string_equal(shell_output("cat " OWN "levels/100-s.txt"), LEVEL);
}

TEST(a_failed_save_says_why_and_does_not_close) {
    open_and_change();
    shell_output("mkdir level.txt.new && touch level.txt.new/x");
    desk_keys("q\n");
    assert_shows("The level is not saved");
    assert_shows("cannot write");
    desk_keys("\n");
    assert_shows("(unsaved)");
    check_file(LEVEL);
}

TEST(with_nowhere_for_a_draft_the_player_is_told_and_not_offered_one) {
    shell_output("mkdir -p " OWN " && touch " OWN "drafts");
    open_and_change();
    desk_settle();
    assert_shows("No draft is being kept");
    desk_keys("q");
    driver_choose("keep a draft");
    assert_shows("No draft can be written");
    desk_press_close_button();
    assert_true(app_is_open(driver_app()));
}

TEST(a_dropped_file_is_edited_unless_that_would_lose_work) {
    shell_write_file("other.txt", "map cavern\nP.X\n");
    open_and_change();
    driver_drop(driver_path("other.txt").text);
    assert_string_equal(desk_text(), CHANGED);
    desk_keys("u");
    driver_drop(driver_path("other.txt").text);
    assert_string_equal(desk_text(), "map cavern\nP.X\n");
}

TEST(a_code_is_copied_and_then_pasted_kept_and_played) {
    open_and_change();
    desk_shortcut(SDL_SCANCODE_C);
    char *code = SDL_GetClipboardText();
    desk_open_levels();
    SDL_SetClipboardText("hello");
    driver_choose("Paste a share code");
    assert_shows("No level could be pasted");
    desk_keys(ESCAPE);
    SDL_SetClipboardText(code);
    SDL_free(code);
    driver_choose("Paste a share code");
    assert_shows("Health:");
    assert_string_equal(shell_output("cat " OWN "levels/100-s.txt"), CHANGED);
}

TEST(your_levels_are_edited_shared_and_deleted) {
    shell_output("mkdir -p " OWN "levels");
    shell_write_file(OWN "levels/a.txt", LEVEL);
    shell_write_file(OWN "levels/rooms.txt", "3X7 h1,1 a0,0\n");
    desk_open_levels();
    driver_choose("rooms.txt");
    driver_choose("Edit");
    assert_shows("That level cannot be edited");
    desk_keys(ESCAPE);
    driver_choose("100%s");
    driver_choose("Edit");
    assert_string_equal(desk_text(), LEVEL);
    desk_keys("q\n");
    driver_choose("Copy share code");
    char *code = SDL_GetClipboardText();
    assert_true(share_code_begins(code, strlen(code)));
    SDL_free(code);
    driver_choose("Delete");
    desk_keys("\n");
    assert_true(file_exists(driver_path(OWN "levels/a.txt").text));
    driver_choose("Delete");
    driver_choose("Delete it");
    assert_hides("100%s");
    assert_string_equal(shell_output("ls " OWN "levels"), "rooms.txt\n");
    driver_choose("New cavern");
    assert_contains(desk_text(), "map cavern\n");
}

TEST(the_command_line_says_why_a_file_cannot_be_edited) {
    shell_write_file("bad.txt", "map cavern\nP?X\n");
    Outcome outcome = shell("stepwell --edit bad.txt --screenshot x.png");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "bad.txt:2:2: error: unknown glyph");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(closing_asks_only_when_something_is_unsaved),
        DRIVER_TEST(discarded_changes_leave_no_draft),
        DRIVER_TEST(after_a_signal_the_draft_is_offered_back_for_its_own_file),
        DRIVER_TEST(closing_the_window_twice_leaves_a_draft_under_your_levels),
        DRIVER_TEST(a_file_that_changed_meanwhile_is_written_over_only_on_request),
        DRIVER_TEST(a_failed_save_says_why_and_does_not_close),
        DRIVER_TEST(with_nowhere_for_a_draft_the_player_is_told_and_not_offered_one),
        DRIVER_TEST(a_dropped_file_is_edited_unless_that_would_lose_work),
        DRIVER_TEST(a_code_is_copied_and_then_pasted_kept_and_played),
        DRIVER_TEST(your_levels_are_edited_shared_and_deleted),
        DRIVER_TEST(the_command_line_says_why_a_file_cannot_be_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
