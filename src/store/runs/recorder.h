/* Writes one recording file as a single gzip stream that can be played after every write. Adding
 * frames and writing them may happen on two threads, if recorder_add and recorder_collect never
 * overlap. */
#pragma once

#include "base/error.h"
#include "store/codecs/summary.h"

typedef struct Recorder Recorder;

/* Goes on with the recording at `path` if it is of this run, dropping any turns after the
 * summary's; otherwise replaces it, except that a branch records beside it, in PATH.ID. NULL if the
 * file is in use or is no recording. A damaged one is set aside, and then `problem` is a warning;
 * otherwise it is empty. Nothing is written yet. The caller owns the result. */
Recorder *recorder_create(const char *path, const Summary *run, Error *problem);
/* Whether the file has this run's ending, though the run is being played. */
bool recorder_found_ending(const Recorder *recorder);
/* Before any frame is added: leaves the earlier recording as it is, and goes on in a copy, for a
 * run that has had summary_branch. `problem` is as above. */
bool recorder_branch(Recorder *recorder, const Summary *run, Error *problem);
void recorder_destroy(Recorder *recorder);
const char *recorder_path(const Recorder *recorder);

/* Fails once, if the recording can take no more; later frames are dropped. */
bool recorder_add(Recorder *recorder, const View *view, Error *error);
/* Hands the frames added so far to recorder_write. */
void recorder_collect(Recorder *recorder);
/* What could not be written is kept for the next call. After `last`, only destroy it. */
bool recorder_write(Recorder *recorder, bool last, Error *error);
