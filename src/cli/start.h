/* Turns the options into a game: which seed, which level or save, and where it is kept. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"
#include "cli/subject.h"
#include "run/run.h"

void start_warn_of_difficulty(const Options *options, Mode mode);

/* With STATUS_OK the caller owns `*run`; otherwise the cause has been printed. A resumed run is
 * already kept, and a new one is not. */
Status start_run(const Options *options, Run **run, Diagnostics *warnings);
/* The same, for --continue alone. */
Status start_resumed(const Options *options, Run **run);

/* Games that differ only in their seed. It owns its level until series_free. */
typedef struct {
    GameSetup setup; /* with the first seed, and the level file's mode */
    Subject level;   /* zeroed if there is none */
} Series;

/* With anything but STATUS_OK the cause has been printed, and there is nothing to free. */
Status series_open(const Options *options, uint64_t first_seed, Series *series);
/* From 0. The caller owns the result. Any thread may call it. */
Game *series_game(const Series *series, int number);
void series_free(Series *series);

/* The one that was given, or the day's, or a fresh one. */
uint64_t start_seed(const Options *options);
Storage start_storage(const Options *options);
