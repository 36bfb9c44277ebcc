#include "engine/content/glyphs.h"

char glyph_of_hero(Mode mode) {
    return mode == MODE_CAVERN ? 'P' : '@';
}

static char own_glyph_of_terrain(Mode mode, Terrain terrain) {
    const TerrainInfo *info = terrain_info(terrain);
    if (mode == MODE_CAVERN)
        return info->cavern_glyph;
    return info->glyph;
}

static char own_or_shared(char own, char shared) {
    if (own != '\0')
        return own;
    return shared;
}

char glyph_of_terrain(Mode mode, Terrain terrain) {
    return own_or_shared(own_glyph_of_terrain(mode, terrain),
                         terrain_info(terrain)->walkable ? '4' : '3');
}

char glyph_of_item(const ItemInfo *info) {
    static const char class_glyphs[] = {[CLASS_COUNTED] = '0',
                                        [CLASS_WEAPON] = '\\',
                                        [CLASS_ARMOUR] = '[',
                                        [CLASS_CHARM] = '6',
                                        [CLASS_TOOL] = '5'};
    return own_or_shared(info->glyph, class_glyphs[info->item_class]);
}

char glyph_of_monster(const MonsterInfo *info) {
    return own_or_shared(info->glyph, 'J');
}

bool terrain_is_of_mode(Mode mode, Terrain terrain) {
    return own_glyph_of_terrain(mode, terrain) != '\0' ||
           (mode == MODE_EXPEDITION && terrain_info(terrain)->cavern_glyph == '\0');
}

GlyphMeaning glyph_meaning(Mode mode, char glyph) {
    if (glyph == '\0')
        return (GlyphMeaning){GLYPH_UNKNOWN, 0};
    if (glyph == glyph_of_hero(mode))
        return (GlyphMeaning){GLYPH_HERO, 0};
    for (int kind = 0; kind < TERRAIN_COUNT; kind++)
        if (own_glyph_of_terrain(mode, (Terrain)kind) == glyph)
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
