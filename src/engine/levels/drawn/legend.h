/* What each character of one drawn map stands for: the mode's glyphs, and the file's own entries.
 */
#pragma once

#include "engine/content/glyphs.h"
#include "engine/levels/level.h"

enum {
    ASCII_COUNT = 128,
    LEGEND_MAX_ENTRIES = 256,
    STAT_NOT_GIVEN = -1, /* of an item: it is rolled where it is drawn */
};

typedef struct {
    uint32_t character;
    int line; /* of its entry; 0 for one of the mode's glyphs */
    GlyphMeaning thing;
    Terrain ground; /* what it stands on, or the terrain that it is */
    Item item;      /* the item that it is, or that it carries */
    Override facing;
    Trait trait;
    bool asleep;
} Meaning;

/* Begin with only `mode` set. It owns its array until legend_free. */
typedef struct {
    Mode mode;
    int entry_count;
    Meaning ascii[ASCII_COUNT]; /* entries, and the glyphs looked up so far */
    ARRAY(Meaning) others;
} Legend;

/* The thing as a glyph draws it: on floor, and with nothing else said. */
Meaning meaning_plain(GlyphMeaning thing);

/* Its character must have no entry yet. */
void legend_add(Legend *legend, Meaning entry);
/* Never NULL: an unknown character's thing is GLYPH_UNKNOWN. Good until the next entry is added. */
const Meaning *legend_look_up(Legend *legend, uint32_t character);
bool legend_knows(Legend *legend, uint32_t character);
void legend_free(Legend *legend);
