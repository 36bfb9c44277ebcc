/* The figures by which a well is judged, worked out from a simulation's tally. */
#pragma once

#include "bot/tally.h"

#include <jansson.h>

void figures_print(const Tally *tally);
/* The caller owns the result. */
json_t *figures_json(const Tally *tally);
