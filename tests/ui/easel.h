/* A painter on a picture in memory, for tests and benchmarks that need no window. They run from the
 * top of the checkout. An easel owns everything in it until easel_close. */
#pragma once

#include "ui/draw/painter.h"

typedef struct {
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    Painter *painter;
} Easel;

/* Aborts if the assets cannot be loaded. */
Easel easel_open(int width, int height);
void easel_close(Easel *easel);

/* These read what has been drawn so far. Areas are in pixels. */

int easel_count(const Easel *easel, Rect area, Rgb rgb);
/* The mean, from 0 to 255. */
int easel_brightness(const Easel *easel, Rect area);
/* Equal for equal pictures. */
uint32_t easel_digest(const Easel *easel, Rect area);
Rect easel_whole(const Easel *easel);
