/* The unfinished runs in the player's folder. A new game never replaces one. */
#pragma once

#include "store/codecs/summary.h"
#include "store/files/paths.h"

typedef enum {
    SAVED_READY,
    SAVED_PREVIOUS,   /* damaged, but it can go on from the save before, which `summary` shows */
    SAVED_IN_USE,     /* being played, here or in another copy of the game */
    SAVED_UNREADABLE, /* damaged or from a newer version; `summary` has only `played_at` */
} SavedStatus;

typedef struct {
    Path path; /* for Storage.save_path */
    SavedStatus status;
    Summary summary;
    Error problem; /* to show, unless it is ready */
} SavedRun;

typedef ARRAY(SavedRun) SavedRuns;

/* The most recently played first. It changes no save. The caller frees it with ARRAY_FREE. */
SavedRuns saved_runs_list(void);
bool saved_run_can_continue(const SavedRun *saved);
/* Deletes the run and its recording, so ask first. An unreadable one is only set aside. */
bool saved_run_discard(const SavedRun *saved, Error *error);

/* Where a run is saved in the player's folder. */
bool saved_run_path(const Summary *summary, Path *path, Error *error);
/* Whether that file is, or would be, among them. */
bool saved_runs_contain(const char *path);
/* The newest that can be continued, with a warning in `problem` if a newer one cannot, or else an
 * empty message. If none can, it is the newest of all, so that loading it reports why. */
bool saved_runs_newest(Path *path, Error *problem);
