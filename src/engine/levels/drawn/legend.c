#include "engine/levels/drawn/legend.h"

#include "engine/levels/scanner.h"

Meaning meaning_plain(GlyphMeaning thing) {
    Meaning meaning = {.thing = thing, .ground = TERRAIN_FLOOR};
    if (thing.layer == GLYPH_TERRAIN)
        meaning.ground = (Terrain)thing.kind;
    if (thing.layer == GLYPH_ITEM)
        meaning.item = (Item){(ItemKind)thing.kind, STAT_NOT_GIVEN};
    return meaning;
}

void legend_add(Legend *legend, Meaning entry) {
    legend->entry_count++;
    if (entry.character < ASCII_COUNT)
        legend->ascii[entry.character] = entry;
    else
        ARRAY_PUSH(legend->others, entry);
}

const Meaning *legend_look_up(Legend *legend, uint32_t character) {
    if (character >= ASCII_COUNT) {
        for (int i = 0; i < legend->others.count; i++)
            if (legend->others.items[i].character == character)
                return &legend->others.items[i];
        character = character_is_blank(character) ? ' ' : 0;
    }
    Meaning *meaning = &legend->ascii[character];
    if (meaning->thing.layer == GLYPH_UNKNOWN)
        *meaning = meaning_plain(glyph_meaning(legend->mode, (char)character));
    return meaning;
}

bool legend_knows(Legend *legend, uint32_t character) {
    return legend_look_up(legend, character)->thing.layer != GLYPH_UNKNOWN;
}

void legend_free(Legend *legend) {
    ARRAY_FREE(legend->others);
}
