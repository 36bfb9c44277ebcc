/* Things as a bag or a legend names them: "snake", "a fire flask", "bomb 3". Capitals, and '-' or
 * '_' for a space, make no difference. What is wrong is reported as an error. */
#pragma once

#include "engine/levels/drawn/legend.h"
#include "engine/levels/report.h"

/* Reads the name of a thing of this mode and layer, or of any layer for GLYPH_UNKNOWN. An item may
 * have its stat after it. */
bool phrase_read(Scanner phrase, Mode mode, GlyphLayer layer, Meaning *meaning, Report *report);
