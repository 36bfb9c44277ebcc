/* One font at every scale, and a cache of the lines that were lately set in it. In pixels. */
#pragma once

#include "base/error.h"
#include "ui/draw/colours.h"

#include <SDL.h>

typedef struct Lettering Lettering;

/* An outline adds `scale` pixels on every side. */
typedef struct {
    int scale;
    Rgb rgb;
    bool outlined;
} Pen;

/* NULL on failure; the caller owns it otherwise, and destroys it before the renderer. */
Lettering *lettering_open(SDL_Renderer *renderer, const char *font_path, Error *error);
void lettering_destroy(Lettering *lettering);

/* Starts a frame: forgets the lines that have not been used for a while. */
void lettering_age(Lettering *lettering);
void lettering_forget_all(Lettering *lettering);

int lettering_width(Lettering *lettering, const char *text, int scale);
/* How many bytes of `text` fit in `width`. */
size_t lettering_fit(Lettering *lettering, const char *text, int scale, int width);
/* `left` is where the text starts, and `middle` the middle of its line. */
void lettering_draw(Lettering *lettering, const char *text, Pen pen, int left, int middle);
