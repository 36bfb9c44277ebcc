/* Drives the real app in-process, on SDL's dummy video and a clock of its own, with a new home
 * folder for each test. A picture is drawn after each input, as in the real loop. */
#pragma once

#include "support/check.h"
#include "support/shell.h"
#include "ui/app.h"

#define DRIVER_TEST(name) cmocka_unit_test_setup_teardown(name, driver_set_up, driver_tear_down)
int driver_set_up(void **state);
int driver_tear_down(void **state);

/* Each closes the app that is open, if any, and opens another. */
void driver_open(WindowOptions options);
void driver_open_title(void);
void driver_open_game(GameSetup setup);
/* Writes `text` to level.txt in the home folder, and plays it with seed 1. */
void driver_open_level(const char *text);
void driver_close(void);

App *driver_app(void);
/* The hero's View in the game that is open. */
const View *driver_view(void);
/* A file in the test's home folder. */
Path driver_path(const char *name);
/* What has been printed in place of standard output. */
const char *driver_endings(void);

void driver_send(SDL_Event event);
/* Presses the keys of a US keyboard: characters, '\n' for Enter and ESCAPE. */
void driver_type(const char *keys);
#define ESCAPE "\033"
void driver_key(SDL_Scancode code);
/* One press, then so many repeats. */
void driver_hold(SDL_Scancode code, int repeats);
void driver_pad(SDL_GameControllerButton button);
void driver_hover(Point pixel);
void driver_click(Point pixel, Uint8 button);
void driver_wheel(int up);
void driver_drop(const char *path);
void driver_resize(int width, int height);
/* Lets time pass, waking the app whenever it asked to be woken. Returns its last delay. */
int driver_wait(int milliseconds);

/* These look only at the top layer: under a dialog, nothing but the dialog counts. */
bool driver_shows(const char *text);
void driver_click_text(const char *text);
/* Moves down a menu to the row that holds `label`, and confirms it. */
void driver_choose(const char *label);
void driver_choose_by_pad(const char *label);
/* The middle of a cell of that game, as last drawn. */
Point driver_cell_pixel(Point cell);

#define assert_shows(text) driver_check_shows((text), true, __FILE__, __LINE__)
#define assert_hides(text) driver_check_shows((text), false, __FILE__, __LINE__)
void driver_check_shows(const char *text, bool wanted, const char *file, int line);
