/* Text: measured, wrapped, cut to fit and drawn from cached textures. It is UTF-8, and never a
 * format. Each line that is drawn goes on record, so that tests can check a screen's layout. */
#pragma once

#include "ui/draw/painter.h"

/* In units, with any font. */
enum { LINE_HEIGHT = 12 };
/* No line on any screen holds more bytes than this. */
enum { LINE_BYTES = 1024 };

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Zeroed: plain text at the left. */
typedef struct {
    Colour colour;
    Align align;
    int size;       /* a whole multiple, for titles; 0 means 1 */
    bool outlined;  /* in ink, for text over a picture */
    bool may_elide; /* outside text of any length, so an ellipsis is no fault */
} TextStyle;

int typeset_width(Painter *painter, const char *text, int size);
/* One line, midway up `box`, ending in an ellipsis if it is too wide. Returns its width. */
int typeset_line(Painter *painter, Rect box, const char *text, TextStyle style);

/* Copies the first wrapped line of `text`, and returns where the next starts. */
const char *typeset_take_line(Painter *painter, const char *text, int width, int size,
                              char line[LINE_BYTES]);
/* How high `text` is when wrapped at spaces and line ends. */
int typeset_height(Painter *painter, const char *text, int width, int size);
/* Wrapped, from the top of `box`; the last line that fits ends in an ellipsis if more is left.
 * Returns the height used. */
int typeset_paragraph(Painter *painter, Rect box, const char *text, TextStyle style);

/* A number or word on the map: outlined, centred on a pixel, with `scale` pixels to each of the
 * font's. It is always in our font, which has the symbols, and is not put on record. */
void typeset_label(Painter *painter, Point pixel, const char *text, Colour colour, int scale);
/* The same on a small plate, edged in its colour; white on a shade of it if `solid`. */
void typeset_tag(Painter *painter, Point pixel, const char *text, Colour colour, int scale,
                 bool solid);

typedef struct {
    char text[256];
    Rect area;
    bool cut;  /* by its box or by the window's edge */
    int layer; /* how many veils were drawn before it */
} TextRecord;

/* The lines drawn since painter_begin. The painter owns them. */
const TextRecord *typeset_records(const Painter *painter, int *count);
/* The first line drawn that contains `text`, or NULL. */
const TextRecord *typeset_find(const Painter *painter, const char *text);
/* False if a line was cut or two in one layer overlap; `error` says which. */
bool typeset_check(const Painter *painter, Error *error);
