/* Which run was the first at each seed of each mode, whatever became of it. */
#pragma once

#include "store/codecs/summary.h"

typedef enum {
    TRY_LOOKED, /* outside the player's folder, as headless. One look does not count against
                   another, so that a script prints the same lines each time */
    TRY_PLAYED,
} TryKind;

typedef struct {
    char id[RUN_ID_SIZE]; /* empty for none */
    TryKind kind;
} Try;

/* Notes a run in a generated dungeon, and returns the try that came before it, if any. Of a resumed
 * run, only one that began earlier counts. A look does nothing if there is no player's folder. */
Try tries_enter(const Summary *run, TryKind kind, bool resumed);
