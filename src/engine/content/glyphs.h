/* The characters that stand for things in text maps, JSON and drawn levels. */
#pragma once

#include "engine/content/monsters.h"
#include "engine/content/names.h"

typedef enum { GLYPH_UNKNOWN, GLYPH_HERO, GLYPH_TERRAIN, GLYPH_ITEM, GLYPH_MONSTER } GlyphLayer;

typedef struct {
    GlyphLayer layer;
    int kind; /* a Terrain, ItemKind or MonsterKind, by layer */
} GlyphMeaning;

char glyph_of_hero(Mode mode);

/* A kind need not have a glyph. These then give its class's, which no kind has, and never 0. */
char glyph_of_terrain(Mode mode, Terrain terrain);
char glyph_of_item(const ItemInfo *info);
char glyph_of_monster(const MonsterInfo *info);

/* Whether a map of this mode may hold it. One with no glyph in any mode is Expedition's. */
bool terrain_is_of_mode(Mode mode, Terrain terrain);

/* Searches the tables: a caller with a large map keeps the answers. A class's glyph is unknown. */
GlyphMeaning glyph_meaning(Mode mode, char glyph);
/* The kind's name; "hero" for the hero. */
const char *glyph_meaning_name(GlyphMeaning meaning);
