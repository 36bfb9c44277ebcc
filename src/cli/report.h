/* The outcome of a simulation, as a table and as JSON. */
#pragma once

#include "bot/tally.h"

#include <jansson.h>

typedef struct {
    GameSetup setup; /* with the first seed */
    BotKind bot;
    Tally tally; /* of at least one game */
    double seconds;
    bool on_level_file;
} Report;

void report_print(const Report *report);
/* The caller owns the result. */
json_t *report_json(const Report *report);
