/* The finished runs in the player's folder. A kept run adds to them by itself. */
#pragma once

#include "store/paths.h"
#include "store/summary.h"

/* Newest first. The caller frees it with ARRAY_FREE. An entry that cannot be read is left out, and
 * `warning` says so; otherwise its message is empty. */
Summaries history_list(Error *warning);
/* The ranked runs of one mode, best first. The caller frees it with ARRAY_FREE. */
Summaries history_best(const Summaries *history, Mode mode);
bool history_add(const Summary *summary, Error *error);
/* Where that run's recording is, for replay_open. */
bool history_recording_path(const Summary *summary, Path *path, Error *error);
