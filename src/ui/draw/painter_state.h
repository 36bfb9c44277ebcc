/* The inside of a Painter, for the files of the drawing kit alone. */
#pragma once

#include "ui/draw/lettering.h"
#include "ui/draw/targets.h"
#include "ui/draw/typeset.h"

struct Painter {
    SDL_Renderer *renderer; /* the caller's; the painter owns every other pointer */
    Sheet *sheet;
    SDL_Texture *sheet_texture;
    SDL_Texture *canvas_texture; /* grows to the largest canvas shown */
    Lettering *own_font;
    Lettering *other_font; /* NULL unless the style names one */

    int wanted_scale;
    bool high_contrast;
    PainterDevice device;
    int scale;
    int pixel_width, pixel_height;

    ARRAY(TextRecord) records;
    ARRAY(Target) targets;
    int layer;
};

static inline Lettering *painter_lettering(const Painter *painter) {
    return painter->other_font ? painter->other_font : painter->own_font;
}
