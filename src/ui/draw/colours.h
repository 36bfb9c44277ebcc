/* The colours that every screen shares. Each is named by its job, so that the high-contrast
 * setting can swap them all. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    COLOUR_TEXT,
    COLOUR_MUTED,  /* hints, and what cannot be chosen */
    COLOUR_ACCENT, /* titles, keys and the chosen row */
    COLOUR_GOOD,
    COLOUR_WARNING,
    COLOUR_DANGER,
    COLOUR_MAGIC,    /* the reveal, and harm that is not to health */
    COLOUR_BACKDROP, /* the dark behind everything */
    COLOUR_PANEL,
    COLOUR_RAISED, /* a button, or the ground of the chosen row */
    COLOUR_BORDER,
    COLOUR_HEALTH, /* gauges */
    COLOUR_FOOD,
    COLOUR_COUNT
} Colour;

/* 0xRRGGBB */
typedef uint32_t Rgb;

enum { RGB_WHITE = 0xffffff };

Rgb colour_rgb(Colour colour, bool high_contrast);

/* `part` runs from 0, all `from`, to 256, all `to`. */
static inline Rgb rgb_mix(Rgb from, Rgb to, int part) {
    uint32_t take = (uint32_t)part;
    uint32_t keep = 256 - take;
    uint32_t red_blue = ((from & 0xff00ff) * keep + (to & 0xff00ff) * take) >> 8;
    uint32_t green = ((from & 0xff00) * keep + (to & 0xff00) * take) >> 8;
    return (red_blue & 0xff00ff) | (green & 0xff00);
}

/* `colour` as it looks under `light`. */
static inline Rgb rgb_multiply(Rgb colour, Rgb light) {
    uint32_t red = (colour >> 16 & 0xff) * ((light >> 16 & 0xff) + 1) >> 8;
    uint32_t green = (colour >> 8 & 0xff) * ((light >> 8 & 0xff) + 1) >> 8;
    uint32_t blue = (colour & 0xff) * ((light & 0xff) + 1) >> 8;
    return red << 16 | green << 8 | blue;
}
