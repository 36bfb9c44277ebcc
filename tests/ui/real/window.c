/* The real window, with real key presses. */
#include "ui/real/desktop.h"

#include "base/array.h"

#include <signal.h>

#define ROOMS "level.txt --seed 1"

static void write_level(void) {
    shell_write_file("level.txt", "5X7 de2 h1,1 g1,2\n4X4 dw1 z2,2\n");
}

TEST(keys_play_the_game_that_is_drawn) {
    write_level();
    desktop_start_game(ROOMS);
    desktop_await_picture(ROOMS);
    desktop_run("xdotool key Down period d");
    desktop_await_picture(ROOMS " --keys s.d");
    shell_output("mv wanted.png hidden.png");

    desktop_run("xdotool key F3");
    desktop_await_picture(ROOMS " --keys 's.d`'");
    assert_int_equal(shell("cmp hidden.png wanted.png").status, 1);
    desktop_run("xdotool key grave");
    desktop_await_picture(ROOMS " --keys 's.d``'");
    desktop_close_game();
}

TEST(closing_and_signals_lose_nothing) {
    static const int signals[] = {0, SIGTERM, SIGINT, SIGHUP};
    char keys[16] = "";
    write_level();
    for (int i = 0; i < COUNT_OF(signals); i++) {
        desktop_start_game(i == 0 ? ROOMS : "--continue");
        desktop_run("xdotool key d period a");
        text_append(keys, sizeof keys, "d.a");
        char played[64];
        text_format(played, sizeof played, ROOMS " --keys %s", keys);
        desktop_await_picture(played);
        if (signals[i] == 0)
            desktop_close_game();
        else
            desktop_signal_game(signals[i]);
    }
    assert_string_equal(shell_output("stepwell --headless --json --continue 2>/dev/null"),
                        shell_output("stepwell --headless --json " ROOMS
                                     " --keys %s | " LAST_LINE_AS_RESUMED,
                                     keys));
}

#define SIZE_FILE ".local/share/stepwell/window.json"

static void assert_opens_at(const char *arguments, const char *size) {
    desktop_start_unsized(arguments);
    assert_string_equal(desktop_window_size(), size);
}

static void resize_and_close(void) {
    desktop_run("xdotool getwindowfocus windowsize --sync 700 500");
    desktop_close_game();
}

TEST(the_size_is_remembered_unless_an_option_gives_it) {
    shell_output("stepwell --seed 1 --screenshot before.png");
    assert_opens_at("--window 660x490", "660x490");
    resize_and_close();
    assert_opens_at("", "1280x720");
    resize_and_close();
    assert_opens_at("--window 660x490", "660x490");
    desktop_close_game();
    shell_output("stepwell --seed 1 --screenshot after.png && cmp before.png after.png");
    assert_opens_at("", "700x500");
    desktop_close_game();
}

TEST(a_remembered_size_must_make_sense_and_fit_the_screen) {
    shell_output("mkdir -p .local/share/stepwell");
    shell_write_file(SIZE_FILE, "{\"width\": 3840, \"height\": -5, \"maximised\": false}");
    assert_opens_at("", "800x480");
    desktop_close_game();
    shell_write_file(SIZE_FILE, "{\"width\": 700, \"hei");
    assert_opens_at("", "1280x720");
    desktop_close_game();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(keys_play_the_game_that_is_drawn),
        DESKTOP_TEST(closing_and_signals_lose_nothing),
        DESKTOP_TEST(the_size_is_remembered_unless_an_option_gives_it),
        DESKTOP_TEST(a_remembered_size_must_make_sense_and_fit_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
