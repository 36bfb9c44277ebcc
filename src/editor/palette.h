/* Everything that a map of one mode can be painted with, in pages. A palette owns its arrays until
 * palette_free. */
#pragma once

#include "editor/strokes.h"
#include "engine/describe.h"

typedef enum { PAGE_GROUND, PAGE_ITEMS, PAGE_MONSTERS, PAGE_HEIGHTS, PAGE_COUNT } PalettePage;

typedef ARRAY(Paint) Paints;

typedef struct {
    Mode mode;
    int page_count; /* a mode has the first so many */
    Paints pages[PAGE_COUNT];
} Palette;

extern const char *const palette_page_names[PAGE_COUNT];

Palette palette_create(Mode mode);
void palette_free(Palette *palette);
/* The page and the place on it of that kind of thing, whatever its details. */
bool palette_find(const Palette *palette, const Paint *paint, PalettePage *page, int *index);

/* In the game's own words, with a monster's true numbers under those properties. */
Description paint_describe(const Paint *paint, const Level *properties);
/* One whose number is left to the dice is described at its lowest. */
Description palette_describe_item(Item item);
