/* What each character of one drawn map stands for. */
#pragma once

#include "engine/content/glyphs.h"

enum { ASCII_COUNT = 128 };

/* Begin with only `mode` set. */
typedef struct {
    Mode mode;
    GlyphMeaning glyphs[ASCII_COUNT]; /* those looked up so far */
} Legend;

GlyphMeaning legend_look_up(Legend *legend, uint32_t character);
bool legend_knows(Legend *legend, uint32_t character);
