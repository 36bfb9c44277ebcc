/* Finds room for the numbers and badges of one picture. Each has a few places at the edge of its
 * cell, and takes the first where it covers no face and nothing that was placed before it. */
#pragma once

#include "ui/scene/picture.h"

typedef enum {
    PLACE_NONE,
    PLACE_MIDDLE,
    PLACE_HEAD,
    PLACE_HEAD_LEFT,
    PLACE_HEAD_RIGHT,
    PLACE_FOOT,
    PLACE_FOOT_LEFT,
    PLACE_FOOT_RIGHT,
    PLACE_LEFT,
    PLACE_RIGHT,
    PLACE_COUNT
} Place;

enum { MOST_PLACES = 7 };

typedef struct {
    Point cell;
    Point drift;               /* in art pixels, while its owner is on the move */
    Place places[MOST_PLACES]; /* the best first */
} Wish;

/* In pixels. It owns its arrays until margins_free; a zeroed one is empty. */
struct Margins {
    ARRAY(Rect) faces;
    ARRAY(Rect) labels;
    Points low_cells; /* whose foot is lower than usual */
};

void margins_free(Margins *margins);
/* `face` is in spots. */
void margins_keep_clear(const Picture *picture, Rect face);
/* For a large monster, whose face is where the labels at its foot would be. */
void margins_lower_foot(const Picture *picture, Point cell);

/* Sizes are in pixels of the font. */
bool margins_have_room(const Picture *picture, Wish wish, int width, int height);
/* Takes the room, and gives its middle. False if that is off the map, or too small to read. */
bool margins_claim(const Picture *picture, Wish wish, int width, int height, Point *pixel);

/* Each of these claims room, and draws on the screen. */
void margins_badge(const Picture *picture, Wish wish, Sprite badge);
void margins_text(const Picture *picture, Wish wish, const char *text, Colour colour);
/* What the hero or a monster stands to lose. */
void margins_loss(const Picture *picture, Wish wish, int loss, bool is_heros);

/* For a number on a cell that someone stands in. At its head it would seem to be a neighbour's. */
static inline Wish wish_underfoot(Point cell) {
    return (Wish){cell, .places = {PLACE_FOOT_RIGHT, PLACE_FOOT_LEFT}};
}

static inline Wish wish_in_a_corner(Point cell, Place best) {
    return (Wish){cell, .places = {best, PLACE_HEAD_LEFT, PLACE_HEAD_RIGHT, PLACE_FOOT_LEFT,
                                   PLACE_FOOT_RIGHT, PLACE_RIGHT, PLACE_LEFT}};
}
