/* The finished runs in the player's folder. A kept run adds to them by itself. */
#pragma once

#include "store/codecs/summary.h"
#include "store/files/paths.h"

bool history_read_entry(const char *path, Summary *summary, Error *error);
bool history_has(const char *id);
/* Never replaces an entry: another ending of the same run is added as a branch of it. */
bool history_add(const Summary *summary, Error *error);
/* Where that run's recording is, for replay_open. */
bool history_recording_path(const Summary *summary, Path *path, Error *error);
