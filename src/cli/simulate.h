/* --simulate: the bot plays one seed after another. An interrupt reports the games so far. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"

Status simulate_games(const Options *options);
