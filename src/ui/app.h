/* The whole windowed game, without its loop: it is given events and the time, so that a test drives
 * it exactly as the real loop does. Times are milliseconds on any clock. */
#pragma once

#include "ui/input/touch.h"
#include "ui/shell/shell.h"
#include "ui/window.h"

typedef struct {
    Shell shell;
    Touch touch;
    bool minimised;
    bool close_pressed; /* the SDL_QUIT that follows is the window's, not a signal's */
    bool has_icon;
    bool has_met_pointer;
    bool animating; /* a frame is due at `frame_at` */
    uint32_t frame_at;
} App;

/* Opens the window and what the options ask for, and takes over their run. NULL on failure. The
 * caller owns the app until app_destroy, which waits for the last save. */
App *app_create(const WindowOptions *options, FILE *endings, Error *error);
void app_destroy(App *app);

bool app_is_open(const App *app);
/* True if the top screen has intercepted it. */
bool app_handle(App *app, const SDL_Event *event, uint32_t now);
/* Lets time pass, and draws if the picture has changed. Returns how long it can sleep, or NEVER. */
int app_update(App *app, uint32_t now);

/* Draws the picture as it is once everything has come to rest, and writes it as a PNG file. */
bool app_save_picture(App *app, const char *path, Error *error);
