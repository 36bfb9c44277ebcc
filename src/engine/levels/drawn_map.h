/* Levels that are drawn glyph by glyph, under a line such as "map cavern". */
#pragma once

#include "engine/levels/report.h"

enum { DRAWN_MAP_MAX_SIDE = 1000, DRAWN_MAP_MAX_MONSTERS = 100000 };

/* Whether the first line of `text`, blank lines and comments apart, announces a drawn map. */
bool drawn_map_detect(Scanner text);
/* `level` comes zeroed. The caller owns it on success; on failure it holds nothing. */
bool drawn_map_parse(Scanner text, Rng *rng, Level *level, Report *report);
