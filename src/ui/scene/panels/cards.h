/* The notes that lie over the map: warnings and badges at its head, the lesson and the prompt at
 * its foot, and a description in a corner. Areas are in units. */
#pragma once

#include "engine/describe.h"
#include "ui/scene/picture.h"

/* The part of `map` that is clear of the cards that stay: the lesson and the reveal's badge. */
Rect cards_clear_area(const Picture *picture, Rect map);
/* Draws all but the description, and returns the part of `map` that they leave free. */
Rect cards_draw_notices(const Picture *picture, Rect map);

/* Where the cards in the map's corners can go. */
typedef struct {
    Rect room;
    Rect taken; /* by the last one */
} Corners;

/* Draws an empty card with room inside for that size, or as much as fits, in the corner where it
 * hides least. Returns that room. */
Rect cards_open(const Picture *picture, Corners *corners, int width, int height, Colour border);
void cards_draw_description(const Picture *picture, Corners *corners,
                            const Description *description);

/* One of several things on a card. */
typedef struct {
    Description words;
    Sprite icon;              /* may be zeroed */
    const Blessing *blessing; /* its two icons, in place of that one; or NULL */
} CardEntry;

void cards_draw_entries(const Picture *picture, Corners *corners, const CardEntry *entries,
                        int count);
