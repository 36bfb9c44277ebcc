/* Things as a bag or a legend names them: "snake", "a fire flask", "bomb 3". Capitals, and '-' or
 * '_' for a space, make no difference. What is wrong is reported as an error. */
#pragma once

#include "engine/levels/drawn/legend.h"
#include "engine/levels/report.h"

/* Reads the name of a thing of this mode and layer, or of any layer for GLYPH_UNKNOWN. An item may
 * have its stat after it. */
bool phrase_read(Scanner phrase, Mode mode, GlyphLayer layer, Meaning *meaning, Report *report);
void phrase_skip_article(Scanner *phrase);
/* TRAIT_NONE, and nothing is taken, unless the phrase begins with a trait's name. */
Trait phrase_take_trait(Scanner *phrase);
