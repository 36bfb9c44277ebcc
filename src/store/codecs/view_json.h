/* A View as the JSON object that docs/command-line.md describes. */
#pragma once

#include "engine/content/view.h"

#include <jansson.h>

/* The caller owns each result. It is NULL if the view holds text that is not UTF-8. */
json_t *view_json(const View *view);
/* Only the "map" field. */
json_t *view_json_map(const View *view);
/* The name of the well, or NULL for a game that is in none. */
const char *view_json_well(Mode mode, Source source, Well well);
/* A list of their names. */
json_t *view_json_extras(Extras extras);
/* Their count, or null outside the Deep Well. */
json_t *view_json_vows(Well well, Vows vows);
