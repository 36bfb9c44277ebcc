/* A small picture in memory, on which the map is put together at the size of the art. Scaling it
 * to the screen once is several times quicker than tinting and scaling every tile. A canvas owns
 * its pixels until canvas_free; a zeroed one is empty. Everything is clipped to its edges. */
#pragma once

#include "ui/draw/painter.h"

typedef struct {
    int width, height;
    ARRAY(Rgb) pixels;
} Canvas;

/* How a sprite is put down. Zeroed: as it is. */
typedef struct {
    bool flipped;  /* left for right */
    int turns;     /* quarters, clockwise; for square sprites */
    Rgb tint;      /* multiplies it, unless 0 */
    Rgb glow;      /* it is mixed towards this... */
    int glow_part; /* ...by this much of 256 */
    int fade;      /* of 256 */
} Brush;

/* What it then holds is undefined. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

void canvas_fill(Canvas *canvas, Rect area, Rgb rgb);
/* Mixes `part` of 256 of the colour into what is there. */
void canvas_wash(Canvas *canvas, Rect area, Rgb rgb, int part);

void canvas_outline(Canvas *canvas, Rect area, Rgb rgb);
void canvas_sprite(Canvas *canvas, const Sheet *sheet, Sprite sprite, Point at, Brush brush);
/* The same, inside a rim one pixel thick, so that it shows on any ground. */
void canvas_rimmed(Canvas *canvas, const Sheet *sheet, Sprite sprite, Point at, Brush brush,
                   Rgb rim);
/* Multiplies a square by light that is blended between its corners: top left, top right, bottom
 * left, bottom right. A channel of 0x80 leaves it as it is, and more brightens it.
 * Light that is more blue than red drains the colour first, as night does. */
void canvas_light(Canvas *canvas, Point at, int side, const Rgb corners[4]);

/* Draws all of `from` into `area` of `to`, which is no larger, averaging what each pixel covers. */
void canvas_shrink(Canvas *to, Rect area, const Canvas *from);

/* Shows it on the screen, each of its pixels `zoom` wide. It should not overhang the output, as
 * the software renderer then makes a copy as large as the window. */
void canvas_show(const Canvas *canvas, Painter *painter, Point pixel, int zoom);
