/* The title picture. A zeroed backdrop loads it when first drawn, and owns it until backdrop_free.
 */
#pragma once

#include "ui/shell/shell.h"

typedef struct {
    SDL_Surface *picture;
    bool tried;
} Backdrop;

/* Covers the whole output. */
void backdrop_draw(Backdrop *backdrop, Shell *shell);
void backdrop_free(Backdrop *backdrop);
