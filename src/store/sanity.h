/* Checks that values which are each in range also fit together, so that no file can lead the engine
 * or the window astray. They ask nothing about balance: an old file must pass under new rules. */
#pragma once

#include "base/error.h"
#include "store/summary.h"

/* Needs no occupants: it comes before game_resume. */
bool sanity_check_game(const Game *game, Error *error);
/* Looks at all but the cells, at a cost that does not grow with the map. */
bool sanity_check_view(const View *view, Error *error);
bool sanity_check_summary(const Summary *summary, Error *error);
