/* Levels that are drawn glyph by glyph, under a line such as "map cavern". */
#pragma once

#include "engine/levels/drawn/header.h"

enum { DRAWN_MAP_MAX_MONSTERS = 100000 };

/* `level` comes zeroed. The caller owns it on success; on failure it holds nothing. */
bool drawn_map_parse(Header header, int depth, Rng *rng, Level *level, Report *report);
