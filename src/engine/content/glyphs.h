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
char glyph_of_terrain(Mode mode, Terrain terrain);
/* Searches the tables: a caller with a large map keeps the answers. */
GlyphMeaning glyph_meaning(Mode mode, char glyph);
/* The kind's name; "hero" for the hero. */
const char *glyph_meaning_name(GlyphMeaning meaning);
