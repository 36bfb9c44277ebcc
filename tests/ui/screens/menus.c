#include "ui/driver.h"

#include "store/runs/saved_runs.h"
#include "store/runs/seeds.h"

static int saved_count(void) {
    SavedRuns saved = saved_runs_list();
    int count = saved.count;
    ARRAY_FREE(saved);
    return count;
}

static void leave_a_run(Mode mode, const char *keys) {
    driver_open_game((GameSetup){.mode = mode, .seed = 5});
    driver_type(keys);
    driver_close();
}

TEST(the_first_descent_is_offered_until_a_game_is_begun) {
    driver_open_title();
    assert_shows("New here?");
    driver_type("\n");
    assert_int_equal(driver_view()->source, SOURCE_PUZZLE);
    driver_type("qq");
    assert_shows("New here?");
    driver_choose("Daily dungeon");
    driver_type("q");
    driver_choose("End this run");
    driver_open_title();
    assert_hides("New here?");
    assert_shows("First descent");
}

TEST(a_cavern_is_set_up_by_keyboard) {
    driver_open_title();
    driver_choose("New game");
    driver_choose("Mode");
    driver_choose("Width");
    driver_type("7\n");
    assert_shows("Must be 8 to 1000");
    driver_key(SDL_SCANCODE_BACKSPACE);
    driver_type("3x0\n");
    driver_choose("Seed");
    driver_type("18446744073709551615\n");
    driver_choose("Difficulty");
    driver_choose("Start");
    const View *view = driver_view();
    assert_int_equal(view->mode, MODE_CAVERN);
    assert_int_equal(view->width, 30);
    assert_int_equal(view->difficulty, DIFFICULTY_HARD);
    assert_true(view->seed == UINT64_MAX);
}

static void paste_as_seed(const char *text) {
    driver_open_title();
    driver_choose("New game");
    driver_choose("Seed");
    assert_int_equal(SDL_SetClipboardText(text), 0);
    SDL_Keysym paste = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    driver_send((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = paste}});
    driver_type("\n");
}

TEST(a_pasted_result_gives_its_seed) {
    paste_as_seed(
        "Stepwell, Cavern 30x20: won after 61 turns, score 1120, seed 4242 (unranked: bot)");
    driver_choose("Start");
    assert_int_equal(driver_view()->seed, 4242);
}

TEST(a_pasted_number_that_is_too_long_is_refused) {
    paste_as_seed("1000000000000000000000000");
    assert_shows("Must be 0 to");
}

TEST(a_seed_is_entered_by_mouse) {
    driver_open_title();
    static const char *const clicks[] = {"New game", "Seed", "4",    "9",
                                         "Erase",    "2",    "Done", "Start"};
    for (int i = 0; i < COUNT_OF(clicks); i++)
        driver_click_text(clicks[i]);
    assert_int_equal(driver_view()->seed, 42);
}

TEST(a_seed_is_entered_by_gamepad) {
    driver_open_title();
    driver_choose_by_pad("New game");
    driver_choose_by_pad("Seed");
    static const SDL_GameControllerButton presses[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A};
    for (int i = 0; i < COUNT_OF(presses); i++)
        driver_pad(presses[i]);
    driver_choose_by_pad("Start");
    assert_int_equal(driver_view()->seed, 99);
    assert_shows("Go on");
}

TEST(a_shipped_level_can_be_chosen) {
    driver_open_title();
    driver_choose("New game");
    driver_choose("Mode");
    driver_type("\n");
    driver_choose("Level");
    driver_choose("Start");
    assert_int_equal(driver_view()->mode, MODE_ROOMS);
    assert_int_equal(driver_view()->source, SOURCE_FILE);
}

TEST(the_daily_dungeon_has_the_seed_of_today) {
    driver_open_title();
    uint64_t before = daily_seed(time(NULL));
    driver_choose("Daily dungeon");
    assert_in_range(driver_view()->seed, before, daily_seed(time(NULL)));
    assert_int_equal(driver_view()->hero.kind, daily_hero(driver_view()->seed));
}

TEST(an_older_run_can_be_continued_and_another_discarded) {
    leave_a_run(MODE_CAVERN, "..");
    leave_a_run(MODE_ROOMS, ".");
    driver_open_title();
    driver_choose("Saved runs");
    driver_choose("Rooms");
    driver_choose("Discard");
    driver_type("\n");
    assert_int_equal(saved_count(), 2);
    driver_choose("Discard");
    driver_choose("Discard it");
    assert_int_equal(saved_count(), 1);
    assert_hides("Rooms");
    driver_choose("Cavern");
    driver_choose("Continue");
    assert_int_equal(driver_view()->turn, 2);
}

TEST(a_damaged_save_offers_the_one_before) {
    leave_a_run(MODE_CAVERN, "..");
    driver_open_title();
    driver_type("\n.");
    driver_close();
    SavedRuns saved = saved_runs_list();
    shell_output("echo rubbish > '%s'", saved.items[0].path.text);
    ARRAY_FREE(saved);
    driver_open_title();
    driver_choose("Continue");
    driver_choose("Continue from the save before");
    assert_between(driver_view()->turn, 2, 3);
}

TEST(a_run_that_cannot_be_saved_warns_and_asks_before_leaving) {
    shell_output("touch .local");
    driver_open_game((GameSetup){.mode = MODE_CAVERN, .seed = 5});
    driver_type(".q\n");
    assert_shows("The run is not saved");
    driver_type("\n\n");
    driver_choose("Leave anyway");
    assert_false(app_is_open(driver_app()));
}

static void finish_a_run(void) {
    driver_open_game((GameSetup){.mode = MODE_CAVERN, .seed = 5});
    driver_hold(SDL_SCANCODE_SPACE, 29);
    driver_type("q");
    driver_choose("End this run");
}

TEST(the_history_plays_a_seed_again) {
    finish_a_run();
    assert_hides("your best score");
    assert_shows("30 turns; lowest health 10");
    driver_choose("Title menu");
    assert_hides("Continue");
    driver_choose("History");
    driver_type("ddd");
    driver_choose("1. Cavern");
    driver_choose("Play this seed again");
    assert_int_equal(driver_view()->seed, 5);
    assert_int_equal(driver_view()->state, STATE_PLAYING);
}

TEST(a_first_score_is_the_best) {
    driver_open_game((GameSetup){.mode = MODE_ROOMS, .seed = 1});
    for (int i = 0; i < 30 && driver_view()->hero.gold == 0; i++) {
        driver_type("e");
        driver_wait(3000);
    }
    driver_type("q");
    driver_choose("End this run");
    assert_shows("your best score");
}

TEST(the_viewer_plays_pauses_steps_and_jumps) {
    finish_a_run();
    driver_choose("Watch the last 20 turns");
    assert_shows("turn 10 of 30");
    driver_wait(1600);
    assert_shows("turn 12 of 30");
    driver_type("aaad");
    driver_wait(400);
    assert_shows("turn 10 of 30 (paused)");
    driver_type("j");
    driver_choose("Jump to a turn");
    driver_type("25\n");
    assert_shows("Food: 39");
    driver_key(SDL_SCANCODE_HOME);
    assert_shows("turn 0 of 30");
    driver_type("+++++ ");
    driver_wait(400);
    assert_shows("the end");
    driver_type(ESCAPE);
    assert_shows("Another game");
}

TEST(help_shows_the_real_bindings) {
    shell_output("mkdir -p .config/stepwell");
    shell_write_file(".config/stepwell/settings.ini", "[keys]\nexplore = f9\n");
    driver_open_title();
    driver_type("?");
    assert_shows("F9");
    driver_type("?");
    assert_shows("New game");
}

TEST(a_long_page_scrolls_by_key_and_by_wheel) {
    driver_open_level("map cavern\nPHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHHH.X\n");
    driver_hold(SDL_SCANCODE_D, 44);
    driver_type("l");
    assert_shows("Turn 45");
    driver_wheel(1);
    assert_hides("Turn 45");
    driver_key(SDL_SCANCODE_PAGEDOWN);
    assert_shows("Turn 45");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_first_descent_is_offered_until_a_game_is_begun),
        DRIVER_TEST(a_cavern_is_set_up_by_keyboard),
        DRIVER_TEST(a_pasted_result_gives_its_seed),
        DRIVER_TEST(a_pasted_number_that_is_too_long_is_refused),
        DRIVER_TEST(a_seed_is_entered_by_mouse),
        DRIVER_TEST(a_seed_is_entered_by_gamepad),
        DRIVER_TEST(a_shipped_level_can_be_chosen),
        DRIVER_TEST(the_daily_dungeon_has_the_seed_of_today),
        DRIVER_TEST(an_older_run_can_be_continued_and_another_discarded),
        DRIVER_TEST(a_damaged_save_offers_the_one_before),
        DRIVER_TEST(a_run_that_cannot_be_saved_warns_and_asks_before_leaving),
        DRIVER_TEST(the_history_plays_a_seed_again),
        DRIVER_TEST(a_first_score_is_the_best),
        DRIVER_TEST(the_viewer_plays_pauses_steps_and_jumps),
        DRIVER_TEST(help_shows_the_real_bindings),
        DRIVER_TEST(a_long_page_scrolls_by_key_and_by_wheel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
