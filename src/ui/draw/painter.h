/* Draws on an SDL renderer. Places and sizes are in units: a unit is one pixel of the art and the
 * font, and painter_scale() pixels on the screen. Text is in typeset.h, panels in widgets.h. */
#pragma once

#include "ui/draw/colours.h"
#include "ui/draw/rect.h"
#include "ui/draw/sheet.h"

typedef struct Painter Painter;

typedef struct {
    /* Pixels to a unit. 0 picks the largest that leaves 640x360 units; any other is lowered
     * until it leaves 426x240. For touch or a small window, the most is what leaves 288x440
     * upright or 500x260 sideways. */
    int ui_scale;
    bool high_contrast;
    const char *font_path; /* NULL or empty for our own; not kept */
} PainterStyle;

typedef struct {
    bool touch;
    float pixel_ratio; /* the renderer's pixels to one of the window's */
    bool snug; /* a browser's bars leave less than the sizes that the screens are made for */
} PainterDevice;

/* Loads the sheet and our font from `assets`, a folder. NULL on failure. The caller owns the
 * painter, and destroys it before the renderer. */
Painter *painter_create(SDL_Renderer *renderer, const char *assets, Error *error);
void painter_destroy(Painter *painter);
/* False if the font cannot be used: ours then stands in, and the rest of the style holds. */
bool painter_set_style(Painter *painter, PainterStyle style, Error *error);
/* It holds from the next painter_begin. */
void painter_set_device(Painter *painter, PainterDevice device);
/* Makes every texture anew, after either of SDL's render-reset events. */
void painter_reset(Painter *painter);

/* Starts a frame: takes the output's size and empties the records of text and targets. It does not
 * clear, as the scene covers every pixel. The caller presents. */
void painter_begin(Painter *painter);

/* The whole output, as of painter_begin. */
Rect painter_bounds(const Painter *painter);
int painter_scale(const Painter *painter);
bool painter_is_touch(const Painter *painter);
/* The least side of anything that is tapped: 44 of the window's pixels, or 0 without touch. */
int painter_target(const Painter *painter);
/* As a phone held upright is: there is no room for things side by side. */
bool painter_is_narrow(const Painter *painter);
/* From the renderer's pixels to units. */
Point painter_to_units(const Painter *painter, Point pixel);
/* A rectangle that reaches the right or bottom bound takes in the odd pixels beyond it. */
Rect painter_to_pixels(const Painter *painter, Rect area);

/* The painter owns it. */
const Sheet *painter_sheet(const Painter *painter);
bool painter_is_high_contrast(const Painter *painter);
Rgb painter_rgb(const Painter *painter, Colour colour);

void painter_fill(Painter *painter, Rect area, Colour colour);
/* `opacity` runs from 0 to 255. */
void painter_wash(Painter *painter, Rect area, Rgb rgb, int opacity);
/* The same in pixels, for what moves with the map. */
void painter_wash_pixels(Painter *painter, Rect pixels, Rgb rgb, int opacity);
/* One unit thick, inside `area`. */
void painter_outline(Painter *painter, Rect area, Colour colour);
/* Dims `area` for a dialog. Text that is drawn afterwards may lie over text from before. */
void painter_veil(Painter *painter, Rect area);

/* The sprite's first frame, with its top left at `at`. */
void painter_sprite(Painter *painter, Sprite sprite, Point at);
/* Stretched over `area`, and multiplied by `tint`: RGB_WHITE for none. */
void painter_stretch(Painter *painter, Sprite sprite, Rect area, Rgb tint);
/* Centred on a pixel, with `scale` pixels to each of its own, for what moves with the map. */
void painter_badge(Painter *painter, Sprite sprite, Point pixel, int scale);
