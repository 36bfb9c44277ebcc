/* How menus answer a finger. */
#include "ui/tour.h"

#include "engine/grid/rng.h"
#include "store/levels/level_file.h"
#include "ui/draw/targets.h"

static const Phone small_phone = {360, 640, 1};

static void open_key_list(void) {
    fingers_open(small_phone, (WindowOptions){.still = true});
    tour_tap("Settings");
    tour_tap("Keys and buttons");
}

static int screens_open(void) {
    return driver_app()->shell.screens.count;
}

/* Up the list by 120 pixels, and then a pause before the finger lifts. */
static void swipe_up(int pause) {
    Point at = {180, 500};
    fingers_send(SDL_FINGERDOWN, 0, at);
    for (int step = 0; step < 6; step++) {
        driver_wait(16);
        at.y -= 20;
        fingers_send(SDL_FINGERMOTION, 0, at);
    }
    driver_wait(pause);
    fingers_send(SDL_FINGERUP, 0, at);
}

TEST(a_list_follows_the_finger_and_chooses_nothing) {
    open_key_list();
    int open = screens_open(), before = fingers_find("Wait").y;
    swipe_up(200);
    assert_int_equal(driver_wait(0), NEVER);
    assert_int_equal(fingers_find("Wait").y, before - 120);
    assert_int_equal(screens_open(), open);
}

TEST(a_flicked_list_coasts_and_then_the_game_sleeps) {
    open_key_list();
    swipe_up(0);
    assert_true(fingers_can_tap("Wait"));
    assert_int_equal(driver_wait(2000), NEVER);
    assert_false(fingers_can_tap("Wait"));
}

TEST(a_tap_on_a_coasting_list_only_stops_it) {
    open_key_list();
    int open = screens_open();
    swipe_up(0);
    fingers_tap((Point){180, 300});
    assert_int_equal(driver_wait(0), NEVER);
    assert_int_equal(screens_open(), open);
    fingers_tap((Point){180, 300});
    assert_int_equal(screens_open(), open + 1);
}

TEST(a_row_can_be_read_before_it_is_chosen) {
    fingers_open(small_phone, (WindowOptions){.still = true});
    fingers_long_press(fingers_find("History"));
    assert_shows("Past runs");
    assert_int_equal(screens_open(), 1);
    tour_tap("New game");
    tour_tap("Difficulty");
    assert_shows("How much danger");
    assert_shows("Normal");
    tour_tap("Difficulty");
    assert_shows("Hard");
    fingers_long_press(fingers_find("Difficulty"));
    assert_shows("Hard");
}

TEST(a_tap_that_was_meant_for_the_map_takes_no_risk) {
    shell_write_file("level.txt", "health = 1\nmap expedition\n@^.<\n");
    Level level;
    Diagnostics warnings = {0};
    assert_true(level_file_read(driver_path("level.txt").text, 1, &level, &warnings));
    ARRAY_FREE(warnings);
    fingers_open(small_phone,
                 (WindowOptions){.run = run_create_on((GameSetup){.seed = 1}, &level)});
    driver_type("d");
    fingers_tap_on("Risk it");
    assert_int_equal(driver_view()->turn, 0);
    driver_wait(500);
    fingers_tap_on("Risk it");
    assert_int_equal(driver_view()->turn, 1);
}

TEST(a_tap_puts_the_caret_in_the_text) {
    fingers_open(small_phone, (WindowOptions){.edit = true});
    tour_tap("Menu");
    tour_tap("Save");
    for (const char *key = "bc"; *key; key++)
        fingers_tap_on((char[]){*key, '\0'});
    Rect field = painter_find_target(driver_app()->shell.painter, "The text")->area;
    fingers_tap((Point){field.x + 1, field.y + 1});
    fingers_tap_on("a");
    assert_non_null(typeset_find(driver_app()->shell.painter, "abc"));
}

TEST(keys_and_the_mouse_work_in_a_narrow_window) {
    driver_open((WindowOptions){.width = 360, .height = 340});
    driver_click_text("Settings");
    assert_hides("Keys and buttons");
    driver_key(SDL_SCANCODE_END);
    assert_shows("Keys and buttons");
    for (int i = 0; i < 4; i++)
        driver_wheel(1);
    assert_hides("Keys and buttons");
    driver_click_text("Mute");
    assert_true(driver_app()->shell.settings.mute);
    assert_suits_fingers();
    driver_type(ESCAPE);
    assert_shows("New game");
}

/* As on a slow phone, several events come between two pictures. */
static void send_random_gesture(Rng *rng, uint32_t *now) {
    int fingers = 1 + rng_percent(rng, 10), moves = rng_percent(rng, 30) ? 3 : 0;
    SDL_TouchFingerEvent events[2] = {{.touchId = 1}, {.touchId = 1, .fingerId = 1}};
    for (int step = 0; step <= moves + 1; step++) {
        for (int i = 0; i < fingers; i++) {
            events[i].type = step == 0      ? SDL_FINGERDOWN
                             : step > moves ? SDL_FINGERUP
                                            : SDL_FINGERMOTION;
            if (step <= moves) {
                events[i].x = (float)rng_range(rng, 0, 1000) / 1000;
                events[i].y = (float)rng_range(rng, 0, 1000) / 1000;
            }
            *now += (uint32_t)rng_range(rng, 0, 60);
            app_handle(driver_app(), &(SDL_Event){.tfinger = events[i]}, *now);
        }
    }
    if (rng_percent(rng, 50))
        app_update(driver_app(), *now);
}

TEST(after_any_gestures_a_dialog_has_a_way_back) {
    enum { ROUNDS = 40, GESTURES = 100 };
    Rng rng = {1};
    for (int round = 0; round < ROUNDS; round++) {
        fingers_open(round % 2 ? small_phone : (Phone){640, 340, 1},
                     (WindowOptions){.edit = round % 4 < 2, .still = true});
        uint32_t now = 0;
        for (int i = 0; i < GESTURES && app_is_open(driver_app()); i++) {
            send_random_gesture(&rng, &now);
            const Shell *shell = &driver_app()->shell;
            if (app_is_open(driver_app()) && !shell->stale && !shell_top(shell).type->covers)
                assert_true(fingers_can_tap("Back"));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(a_list_follows_the_finger_and_chooses_nothing),
        DRIVER_TEST(a_flicked_list_coasts_and_then_the_game_sleeps),
        DRIVER_TEST(a_tap_on_a_coasting_list_only_stops_it),
        DRIVER_TEST(a_row_can_be_read_before_it_is_chosen),
        DRIVER_TEST(a_tap_that_was_meant_for_the_map_takes_no_risk),
        DRIVER_TEST(a_tap_puts_the_caret_in_the_text),
        DRIVER_TEST(after_any_gestures_a_dialog_has_a_way_back),
        DRIVER_TEST(keys_and_the_mouse_work_in_a_narrow_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
