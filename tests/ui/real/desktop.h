/* A private X server with the real program on it. Nothing waits for a fixed time, so a slow machine
 * only makes a test slower. */
#pragma once

#include "support/check.h"
#include "support/shell.h"

#define DESKTOP_TEST(name) cmocka_unit_test_setup_teardown(name, desktop_set_up, desktop_tear_down)
int desktop_set_up(void **state);
int desktop_tear_down(void **state);

/* Runs a command, such as xdotool, that needs the display. */
void desktop_run(const char *command);

/* Starts `stepwell` with these arguments, and waits until its window takes keys. */
void desktop_start_game(const char *arguments);
/* The same, with no --window unless the arguments have it. It waits only for the window. */
void desktop_start_unsized(const char *arguments);
/* Such as "640x480". */
const char *desktop_window_size(void);
/* Waits until the window shows, pixel for pixel, what --screenshot draws for these arguments. */
void desktop_await_picture(const char *arguments);
/* The same as desktop_run, with the game stopped meanwhile, as if a frame took very long. */
void desktop_run_while_frozen(const char *command);
/* The same, with `text` on the clipboard. It waits until the game has asked for that. */
void desktop_run_with_clipboard(const char *command, const char *text);
/* Each waits for the game to end, which it must do with status 0. Keys that were pressed before
 * closing still count. */
void desktop_close_game(void);
void desktop_signal_game(int signal_number);
