#include "engine/content/glyphs.h"

char glyph_of_hero(Mode mode) {
    return mode == MODE_CAVERN ? 'P' : '@';
}

char glyph_of_terrain(Mode mode, Terrain terrain) {
    const TerrainInfo *info = terrain_info(terrain);
    if (mode == MODE_CAVERN)
        return info->cavern_glyph;
    return info->glyph;
}

GlyphMeaning glyph_meaning(Mode mode, char glyph) {
    if (glyph == '\0')
        return (GlyphMeaning){GLYPH_UNKNOWN, 0};
    if (glyph == glyph_of_hero(mode))
        return (GlyphMeaning){GLYPH_HERO, 0};
    for (int kind = 0; kind < TERRAIN_COUNT; kind++)
        if (glyph_of_terrain(mode, (Terrain)kind) == glyph)
            return (GlyphMeaning){GLYPH_TERRAIN, kind};
    if (mode == MODE_CAVERN)
        return (GlyphMeaning){GLYPH_UNKNOWN, 0};
    for (int kind = 0; kind < ITEM_COUNT; kind++)
        if (item_info((ItemKind)kind)->glyph == glyph)
            return (GlyphMeaning){GLYPH_ITEM, kind};
    for (int kind = 0; kind < MONSTER_COUNT; kind++)
        if (monster_info((MonsterKind)kind)->glyph == glyph)
            return (GlyphMeaning){GLYPH_MONSTER, kind};
    return (GlyphMeaning){GLYPH_UNKNOWN, 0};
}

const char *glyph_meaning_name(GlyphMeaning meaning) {
    switch (meaning.layer) {
    case GLYPH_HERO:
        return "hero";
    case GLYPH_TERRAIN:
        return terrain_info((Terrain)meaning.kind)->name;
    case GLYPH_ITEM:
        return item_info((ItemKind)meaning.kind)->name;
    case GLYPH_MONSTER:
        return monster_info((MonsterKind)meaning.kind)->name;
    default:
        return "nothing";
    }
}
