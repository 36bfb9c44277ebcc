#include "engine/levels/drawn/legend.h"

#include "engine/levels/scanner.h"

GlyphMeaning legend_look_up(Legend *legend, uint32_t character) {
    if (character >= ASCII_COUNT)
        character = character_is_blank(character) ? ' ' : 0;
    if (legend->glyphs[character].layer == GLYPH_UNKNOWN)
        legend->glyphs[character] = glyph_meaning(legend->mode, (char)character);
    return legend->glyphs[character];
}

bool legend_knows(Legend *legend, uint32_t character) {
    return legend_look_up(legend, character).layer != GLYPH_UNKNOWN;
}
