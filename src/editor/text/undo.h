/* Every change to a text since it was opened, kept as the bytes that differ. A zeroed log is empty;
 * it owns its memory until undo_free. */
#pragma once

#include "store/files/file.h"

typedef struct {
    int start;
    Bytes before, after;
    bool continues; /* it is undone together with the change before it */
} Change;

typedef struct {
    ARRAY(Change) changes;
    int done; /* the rest can be redone */
} UndoLog;

/* Forgets what could have been redone. */
void undo_record(UndoLog *log, const Bytes *before, const Bytes *after, bool continues);
/* Each takes `text` one step, and is false if there is none to take. */
bool undo_step_back(UndoLog *log, Bytes *text);
bool undo_step_on(UndoLog *log, Bytes *text);
void undo_free(UndoLog *log);
