/* Unsaved work, kept on disk against a crash. Each open level has a draft file of its own, and a
 * lock on it, so one that is not locked was left behind. */
#pragma once

#include "engine/content/names.h"
#include "store/files/file.h"

#include <time.h>

/* The file that a text belongs in. Zeroed for a level that has none yet. */
typedef struct {
    Path path;
    uint64_t
        fingerprint; /* of what it held when it was last read or written; 0 if it was not there */
} Origin;

typedef struct {
    Path path;
    Origin origin;
    char name[TITLE_SIZE]; /* the level's title, or else its file's name; plain text */
    time_t changed;
    Bytes text;
} LeftDraft;

typedef ARRAY(LeftDraft) LeftDrafts;

/* The newest first. The caller frees them with drafts_free. */
LeftDrafts drafts_list_left(void);
void drafts_free(LeftDrafts *drafts);
/* Fails if it has been taken up meanwhile. */
bool drafts_discard(const char *path, Error *error);

/* Writes on a thread of its own, so that no key waits for the disk. */
typedef struct Draft Draft;

/* It has no file until it has something to keep. The caller owns it until draft_close. */
Draft *draft_create(void);
/* Takes over one that was left, and reads it. NULL if it is gone, or in use. */
Draft *draft_resume(const char *path, LeftDraft *left, Error *error);
/* Waits for the last change. The file stays unless that was draft_clear. */
void draft_close(Draft *draft);

void draft_keep(Draft *draft, const Origin *origin, const Bytes *text);
/* Nothing is unsaved any more. */
void draft_clear(Draft *draft);
void draft_wait(Draft *draft);
bool draft_is_busy(Draft *draft);
/* Whether the last write to have ended went wrong, and why. */
bool draft_has_failed(Draft *draft, Error *cause);
