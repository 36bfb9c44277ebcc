/* --headless: a game or a replay on the standard streams. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"

Status headless_play(const Options *options);
Status headless_replay(const Options *options);
