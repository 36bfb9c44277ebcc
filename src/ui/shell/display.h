/* SDL's video, the window and its renderer. A display owns them until display_close. */
#pragma once

#include "engine/grid/point.h"
#include "store/settings/settings.h"
#include "ui/shell/window_size.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool remembers;
    float feigned_ratio;
    WindowSize opened_at, size; /* `size` as last noted */
} Display;

typedef struct {
    int width, height;   /* 0 for the default */
    bool remembers;      /* it opens as large as it last closed, in place of that size */
    float feigned_ratio; /* the window is made this much larger, as if it were denser; or 0 */
    bool fullscreen;
    bool unseen; /* draw into memory, with no need of a screen */
    RendererChoice renderer;
} DisplayOptions;

/* Call display_close whatever the outcome. */
bool display_open(Display *display, DisplayOptions options, Error *error);
void display_close(Display *display);

void display_set_icon(Display *display);
/* For a page, which measures its canvas itself. */
void display_resize(Display *display, Point pixels, float ratio);
void display_set_fullscreen(Display *display, bool fullscreen);
bool display_is_fullscreen(const Display *display);
/* The size of the renderer's output. */
Point display_pixels(const Display *display);
/* How many of those pixels make one of the window's. */
float display_pixel_ratio(const Display *display);
/* From the window's coordinates, which the mouse uses, to the renderer's pixels. */
Point display_to_pixels(const Display *display, int x, int y);
/* Writes what has been drawn, and not yet presented, as a PNG file. */
bool display_save_picture(const Display *display, const char *path, Error *error);
