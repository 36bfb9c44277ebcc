/* Turns the options into a game: which seed, which level or save, and where it is kept. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "run/run.h"

/* Reads the level file and prints its problems, which it adds to `warnings`. With STATUS_OK the
 * caller owns `level`. */
Status start_read_level(const Options *options, uint64_t seed, Level *level, Diagnostics *warnings);

/* With STATUS_OK the caller owns `*run`; otherwise the cause has been printed. A resumed run is
 * already kept, and a new one is not. */
Status start_run(const Options *options, Run **run, Diagnostics *warnings);

Keeping start_keeping(const Options *options);
