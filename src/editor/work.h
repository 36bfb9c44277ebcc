/* One level on the bench: its manuscript, its file and its draft. A work owns them until
 * work_close; after a failure to open there is nothing to close. */
#pragma once

#include "editor/drafts.h"
#include "editor/manuscript.h"

typedef struct {
    Manuscript *manuscript;
    Origin origin;
    Draft *draft;
    uint64_t untouched; /* the fingerprint of a text that could be closed with nothing lost */
    int drafted;        /* the revision that the draft has */
    bool unsaved;       /* as of that revision */
} Work;

typedef enum {
    SAVE_DONE,
    SAVE_FAILED,
    SAVE_CLASHES, /* the file has been changed by something else, and is left as it is */
} SaveResult;

void work_create(Work *work, NewKind kind);
/* A file or a share code. A file that is not there, or is empty, begins as a new puzzle. */
bool work_open(Work *work, const char *name, Error *error);
bool work_resume(Work *work, const char *draft_path, Error *error);
/* What is unsaved stays behind as a draft, unless work_abandon came last. */
void work_close(Work *work);
void work_abandon(Work *work);

/* Call it after each change. It does not wait for the disk, and is false if there was none. */
bool work_note_changes(Work *work);

static inline bool work_has_file(const Work *work) {
    return work->origin.path.text[0] != '\0';
}

/* For a work that has a file. */
SaveResult work_save(Work *work, bool whatever_is_there, Error *error);
/* Into the player's folder. That is its file from then on. */
bool work_save_as_new(Work *work, Error *error);
