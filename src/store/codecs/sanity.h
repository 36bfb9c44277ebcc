/* Checks that values which are each in range also fit together, so that no file can lead the engine
 * or the window astray. They ask nothing about balance: an old file must pass under new rules. */
#pragma once

#include "base/error.h"
#include "store/codecs/summary.h"

bool sanity_check_cell(Mode mode, ViewCell cell, Error *error);
/* These look at all but the cells, which are checked once each in a map's legend. */
bool sanity_check_game(const Game *game, Error *error);
bool sanity_check_view(const View *view, Error *error);
bool sanity_check_summary(const Summary *summary, Error *error);
/* Reads the level file that a game holds, and so is only for a loader. */
bool sanity_check_floors_below(const Game *game, Error *error);
