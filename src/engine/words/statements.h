/* Cavern's random statements. */
#pragma once

#include "engine/content/event.h"

/* A static sentence that may hold blanks; NULL, with nothing drawn, for an event without any. */
const char *statement_pick(const Event *event, Rng *wording);
