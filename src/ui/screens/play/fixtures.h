/* The things that the hero works by walking into them. */
#pragma once

#include "engine/grid/terrain.h"

#include <stddef.h>

/* What that is called: "work" the sluice. NULL for any other terrain. */
static inline const char *fixture_verb(Terrain terrain) {
    if (terrain_moves_water(terrain))
        return "work";
    if (terrain_is_mirror(terrain))
        return "swivel";
    return terrain == TERRAIN_GONG ? "sound" : NULL;
}
