#include "ui/driver.h"

static void send_window_event(Uint8 kind) {
    driver_send((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = kind}});
}

TEST(it_sleeps_once_nothing_happens) {
    driver_open_title();
    assert_int_equal(driver_wait(0), NEVER);
    driver_open_game((GameSetup){.seed = 1});
    driver_type(".");
    assert_int_not_equal(driver_wait(0), NEVER);
    assert_int_equal(driver_wait(3200), NEVER);
}

TEST(it_draws_nothing_while_minimised) {
    driver_open_level("map cavern\nP...X\n");
    send_window_event(SDL_WINDOWEVENT_MINIMIZED);
    driver_type("d");
    driver_wait(500);
    assert_shows("Food: 64");
    send_window_event(SDL_WINDOWEVENT_RESTORED);
    assert_shows("Food: 63");
}

TEST(closing_the_window_keeps_the_run) {
    driver_open_level("map cavern\nP...X\n");
    driver_type("dd?");
    driver_send((SDL_Event){.type = SDL_QUIT});
    assert_false(app_is_open(driver_app()));
    driver_open_title();
    driver_choose("Continue");
    assert_int_equal(driver_view()->hero.at.x, 2);
}

TEST(a_resting_pointer_does_not_move_the_cursor) {
    driver_open_title();
    for (int i = 0; i < 2; i++)
        driver_send((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 320, .y = 320}});
    assert_shows("New here?");
    driver_hover((Point){320, 320});
    assert_hides("New here?");
}

TEST(a_dropped_level_plays_and_f5_reads_it_again) {
    driver_open_title();
    shell_write_file("cellar.txt", "map cavern\nP...X\n");
    driver_drop(driver_path("cellar.txt").text);
    assert_int_equal(driver_view()->width, 5);
    shell_write_file("cellar.txt", "map cavern\nP.....X\n");
    driver_key(SDL_SCANCODE_F5);
    assert_int_equal(driver_view()->width, 7);
}

TEST(a_bad_level_is_explained_and_the_game_goes_on) {
    driver_open_level("map cavern\nP...X\n");
    driver_type("d");
    shell_write_file("level.txt", "3X3 h1,1\n1010 de7\n");
    driver_key(SDL_SCANCODE_F5);
    assert_shows("level.txt:2:1: error");
    driver_type("\nd");
    assert_int_equal(driver_view()->hero.at.x, 2);
}

TEST(level_warnings_are_in_the_log) {
    driver_open_level("3X3 h1,1 g9,9 z0,0\n");
    assert_shows("1 warning");
    driver_type("l");
    assert_shows("level.txt:1:10: warning");
}

TEST(f12_never_overwrites_a_screenshot) {
    driver_open_title();
    driver_key(SDL_SCANCODE_F12);
    driver_key(SDL_SCANCODE_F12);
    assert_string_equal(shell_output("grep -l PNG .local/share/stepwell/screenshots/* | grep -c ."),
                        "2\n");
}

TEST(zoom_and_full_screen_are_remembered) {
    driver_open_game((GameSetup){.seed = 1});
    driver_type("+");
    int zoom = driver_app()->shell.settings.map_zoom;
    driver_wheel(1);
    driver_key(SDL_SCANCODE_F11);
    driver_open_title();
    assert_int_equal(driver_app()->shell.settings.map_zoom, zoom + 1);
    assert_true(display_is_fullscreen(&driver_app()->shell.display));
}

TEST(a_screenshot_needs_no_display_and_leaves_no_other_file) {
    shell_output("stepwell --seed 1 --keys dd --screenshot shot.png && grep -q PNG shot.png");
    assert_string_equal(shell_output("ls -A"), "shot.png\n");
    Outcome outcome = shell("stepwell --screenshot nowhere/shot.png");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "nowhere/shot.png");
}

TEST(keys_are_played_first_and_the_last_may_open_a_screen) {
    driver_open((WindowOptions){.run = run_create((GameSetup){.seed = 1}), .keys = ".i.i"});
    assert_int_equal(driver_view()->turn, 2);
    assert_shows("Bag: 0 of 5");
}

TEST(a_line_end_in_the_keys_does_not_come_between_a_pair) {
    driver_open((WindowOptions){.run = run_create((GameSetup){.seed = 1}), .keys = "g\r\n."});
    assert_int_equal(driver_view()->turn, 0);
}

TEST(without_a_display_it_points_to_headless) {
    Outcome outcome = shell("stepwell");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "--headless");
    assert_string_equal(strchr(outcome.err, '\n'), "\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(it_sleeps_once_nothing_happens),
        DRIVER_TEST(it_draws_nothing_while_minimised),
        DRIVER_TEST(closing_the_window_keeps_the_run),
        DRIVER_TEST(a_resting_pointer_does_not_move_the_cursor),
        DRIVER_TEST(a_dropped_level_plays_and_f5_reads_it_again),
        DRIVER_TEST(a_bad_level_is_explained_and_the_game_goes_on),
        DRIVER_TEST(level_warnings_are_in_the_log),
        DRIVER_TEST(f12_never_overwrites_a_screenshot),
        DRIVER_TEST(zoom_and_full_screen_are_remembered),
        DRIVER_TEST(a_screenshot_needs_no_display_and_leaves_no_other_file),
        DRIVER_TEST(a_line_end_in_the_keys_does_not_come_between_a_pair),
        DRIVER_TEST(keys_are_played_first_and_the_last_may_open_a_screen),
        DRIVER_TEST(without_a_display_it_points_to_headless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
