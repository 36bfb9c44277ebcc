/* What keeps a slip of the hand, or a failing disk, from costing a run or its rank. */
#include "store/runs/history.h"
#include "store/runs/saved_runs.h"
#include "support/player.h"
#include "ui/driver.h"
#include "ui/screens/play/leave.h"
#include "ui/shell/text_entry.h"

static int save_count(void) {
    SavedRuns saves = saved_runs_list();
    int count = saves.count;
    ARRAY_FREE(saves);
    return count;
}

/* Returns the turn. */
static int step_until_asked(void) {
    driver_open_level("map expedition\n|@^^^^^^^^^^^^^^<|\n");
    while (!driver_view()->forecast[EAST].fatal)
        driver_type("d");
    driver_type("d");
    assert_shows("This could end the run");
    return driver_view()->turn;
}

TEST(a_wait_never_confirms_a_fatal_step) {
    int turn = step_until_asked();
    driver_type("s ");
    assert_hides("This could end the run");
    driver_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    driver_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_shows("Start");
    driver_pad(SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(driver_view()->turn, turn);
    driver_pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    driver_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_pad(SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(driver_view()->state, STATE_DEAD);
}

TEST(where_enter_waits_and_space_does_not_space_answers) {
    int turn = step_until_asked();
    bindings_replace(&driver_app()->shell.settings.bindings, ACTION_WAIT, KEY_SPACE, KEY_ENTER);
    driver_type("s\n");
    assert_int_equal(driver_view()->turn, turn);
    driver_type("ds ");
    assert_int_equal(driver_view()->state, STATE_DEAD);
}

TEST(a_wait_answers_no_other_question) {
    static const char *const slips[] = {"xs ", "qs ", "q ", "g ", "1d ", "i ", "iw ", "fd "};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        driver_open_level("map expedition\n@q.......<\n");
        driver_type("d");
        driver_type(slips[i]);
        assert_int_equal(driver_view()->state, STATE_PLAYING);
        assert_int_equal(driver_view()->turn, 1);
        assert_shows("Explore");
    }
}

static const char *marks_after(const char *keys) {
    static uint64_t seed;
    driver_open_game((GameSetup){.seed = ++seed});
    driver_type(keys);
    assert_hides("Stay ranked");
    driver_close();
    SavedRuns saves = saved_runs_list();
    Marks marks = saves.items[0].summary.marks;
    ARRAY_FREE(saves);
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (marks.has[mark])
            return mark_names[mark];
    return "";
}

TEST(help_in_a_ranked_expedition_is_asked_about_once) {
    assert_string_equal(marks_after("h" ESCAPE), "");
    assert_string_equal(marks_after("`\n"), "");
    assert_string_equal(marks_after("`s "), "");
    assert_string_equal(marks_after("`h" ESCAPE), "");
    assert_string_equal(marks_after("hh"), "hint");
    assert_string_equal(marks_after("``"), "reveal");
    assert_string_equal(marks_after("hh`"), "reveal");
    driver_open_game((GameSetup){.seed = 99});
    driver_hold(SDL_SCANCODE_H, 5);
    assert_shows("Stay ranked");
}

TEST(a_screenshot_that_reveals_a_save_marks_it) {
    driver_open_game((GameSetup){.seed = 1});
    driver_close();
    assert_int_equal(shell("stepwell --continue --reveal --screenshot look.png").status, 0);
    driver_open_title();
    driver_type("\nqs\n");
    assert_shows("Not ranked: reveal");
}

TEST(a_swap_at_a_shrine_shows_its_price) {
    driver_open_level("map expedition\n@a$.<\n");
    driver_type("ddg");
    const View *view = driver_view();
    int price = view_listing(view, view_item(view, view->hero.at).kind).price;
    assert_true(price > 0);
    assert_shows(path_format("It costs %d gold, and you have 0.", price).text);
}

static void open_game_that_cannot_be_saved(void) {
    shell_output("mkdir -p " PLAYER_FOLDER " && cd " PLAYER_FOLDER " && touch saves history");
    driver_open_game((GameSetup){.mode = MODE_ROOMS});
    driver_type(".");
}

static void close_window(void) {
    leave_window(&driver_app()->shell);
    driver_wait(0);
}

TEST(the_pause_menu_says_when_saving_fails) {
    open_game_that_cannot_be_saved();
    driver_type(ESCAPE);
    assert_shows("The run is not saved");
    assert_hides("saved as you play");
    shell_output("rm " PLAYER_FOLDER "/saves");
    driver_type(ESCAPE ESCAPE);
    assert_shows("saved as you play");
    close_window();
    assert_false(app_is_open(driver_app()));
}

TEST(every_way_out_of_an_unsaved_run_asks) {
    open_game_that_cannot_be_saved();
    shell_write_file("level.txt", "map cavern\nP...X\n");
    driver_drop(driver_path("level.txt").text);
    driver_choose("Stay");
    assert_int_equal(driver_view()->mode, MODE_ROOMS);
    driver_drop(driver_path("level.txt").text);
    driver_choose("Leave anyway");
    assert_int_equal(driver_view()->mode, MODE_CAVERN);
    driver_type("xs\n");
    driver_wait(2000);
    assert_shows("The run is not saved");
    driver_choose("Title menu");
    driver_choose("Stay");
    close_window();
    assert_shows("Leave anyway");
    close_window();
    assert_false(app_is_open(driver_app()));
}

TEST(the_log_is_there_after_continue) {
    driver_open_level("3X9 h1,0 p1,1 z1,8\n");
    driver_type("dd");
    driver_open_title();
    driver_type("\nl");
    assert_shows("Hero picked up potion");
}

TEST(reloading_leaves_one_save_and_one_recording) {
    driver_open_level("map cavern\nP......X\n");
    for (int i = 0; i < 3; i++) {
        driver_type("d");
        driver_key(SDL_SCANCODE_F5);
        assert_int_equal(driver_view()->turn, 0);
    }
    driver_close();
    assert_int_equal(save_count(), 1);
    assert_string_equal(shell_output("ls " PLAYER_FOLDER "/recordings | wc -l"), "1\n");
}

TEST(a_level_at_any_path_reloads_even_after_continue) {
    const char *path = shell_output(
        "folder=$PWD; for n in 1 2 3 4 5 6 7 8; do folder=$folder/$(printf %%0200d $n); done; "
        "mkdir -p $folder && file=$(printf '%%s/caf\\351' $folder) && "
        "printf 'map cavern\\nP...X\\n' >\"$file\" && printf %%s \"$file\"");
    driver_open_title();
    driver_drop(path);
    driver_type("d");
    driver_open_title();
    driver_type("\n");
    assert_int_equal(driver_view()->turn, 1);
    driver_key(SDL_SCANCODE_F5);
    assert_int_equal(driver_view()->turn, 0);
    assert_shows("Reloaded caf?");
}

TEST(the_daily_takes_up_its_first_try_and_says_when_that_is_over) {
    driver_open_title();
    driver_choose("Daily dungeon");
    driver_type(".");
    uint64_t seed = driver_view()->seed;
    driver_open_title();
    driver_choose("Daily dungeon");
    if (driver_view()->seed != seed)
        skip(); /* midnight has passed */
    assert_int_equal(driver_view()->turn, 1);
    driver_type("qs\n");
    driver_choose("The same seed again");
    assert_shows("not ranked");
}

TEST(a_long_history_comes_in_pages) {
    Run *run = run_create((GameSetup){.mode = MODE_ROOMS});
    run_key(run, 'q');
    for (int i = 0; i < 102; i++) {
        Summary summary = summary_begin(run_view(run));
        Error error;
        summary.seed = summary.played_at = (uint64_t)i;
        assert_true(history_add(&summary, &error));
    }
    run_destroy(run);
    driver_open_title();
    driver_choose("History");
    assert_shows("1 to 100 of 102");
    driver_type("sd");
    assert_shows("101 to 102 of 102");
    driver_type("s\n");
    assert_shows("Seed 1");
}

TEST(a_text_field_is_left_by_a_right_click_but_not_by_a_stray_one) {
    driver_open_title();
    text_entry_open(&driver_app()->shell,
                    (TextRequest){.title = "Name it", .advice = "", .size = 16}, "");
    driver_click((Point){1, 1}, SDL_BUTTON_LEFT);
    assert_shows("Name it");
    driver_click((Point){1, 1}, SDL_BUTTON_RIGHT);
    assert_hides("Name it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_wait_never_confirms_a_fatal_step),
        DRIVER_TEST(where_enter_waits_and_space_does_not_space_answers),
        DRIVER_TEST(a_wait_answers_no_other_question),
        DRIVER_TEST(help_in_a_ranked_expedition_is_asked_about_once),
        DRIVER_TEST(a_screenshot_that_reveals_a_save_marks_it),
        DRIVER_TEST(a_swap_at_a_shrine_shows_its_price),
        DRIVER_TEST(the_pause_menu_says_when_saving_fails),
        DRIVER_TEST(every_way_out_of_an_unsaved_run_asks),
        DRIVER_TEST(the_log_is_there_after_continue),
        DRIVER_TEST(reloading_leaves_one_save_and_one_recording),
        DRIVER_TEST(a_level_at_any_path_reloads_even_after_continue),
        DRIVER_TEST(the_daily_takes_up_its_first_try_and_says_when_that_is_over),
        DRIVER_TEST(a_text_field_is_left_by_a_right_click_but_not_by_a_stray_one),
        DRIVER_TEST(a_long_history_comes_in_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
