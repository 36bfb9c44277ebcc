/* Turns the options into a game: which seed, which level or save, and where it is kept. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "run/run.h"

void start_warn_of_difficulty(const Options *options, Mode mode);

/* Prints the problems of the level file, and judges the options against its mode. `level` is NULL
 * if the file was refused, and is freed unless the result is STATUS_OK. */
Status start_accept_level(const Options *options, Level *level, const Diagnostics *diagnostics);

/* With STATUS_OK the caller owns `*run`; otherwise the cause has been printed. A resumed run is
 * already kept, and a new one is not. */
Status start_run(const Options *options, Run **run, Diagnostics *warnings);

Storage start_storage(const Options *options);
