/* The parts of a JSON line for the Deep Well. The caller owns each JSON value. */
#pragma once

#include "engine/content/view.h"

#include <jansson.h>

/* The hero's `kind` and `blessings`, and what those have stored up. */
json_t *well_json_hero(const Hero *hero);
/* Its name, or NULL for none. */
const char *well_json_feature(Feature feature);
/* What a step would take: altar cells, wares, exchanges and stairs. */
json_t *well_json_offers(const View *view);
