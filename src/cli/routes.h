/* The ways that a simulation's games took: their regions, and the features that their stairs chose.
 */
#pragma once

#include "cli/report.h"

/* Nothing, for games that had no choice. */
void routes_print(const Report *report);
/* The caller owns the result. */
json_t *routes_json(const Report *report);
