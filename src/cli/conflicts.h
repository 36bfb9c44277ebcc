/* Which options make sense together. */
#pragma once

#include "cli/options.h"

bool conflicts_check(const Options *options, Error *error);
/* The part that has to wait until a level file or a save has told the mode. */
bool conflicts_check_mode(const Options *options, Mode mode, Error *error);
bool conflicts_check_level(const Options *options, const Level *level, Error *error);
