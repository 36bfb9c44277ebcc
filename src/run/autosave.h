/* Writes a run's files on a thread of its own, so that no key waits for the disk. The thread sleeps
 * while nothing changes; in a page it is a chore. Every function here is for the run's own thread.
 */
#pragma once

#include "store/runs/recorder.h"
#include "store/runs/save_slot.h"

enum { MAX_RECORDERS = 2 };

/* The files to write; any may be absent. */
typedef struct {
    bool saves;
    SaveSlot slot;
    int recorder_count;
    Recorder *recorders[MAX_RECORDERS];
    bool history; /* with the journal and the vows */
    bool progress;
    Error save_problem; /* why it has no save, if it should have one */
} RunFiles;

void run_files_close(RunFiles *files);

typedef struct Autosave Autosave;

/* `live` stays the caller's and must outlast the autosave, which copies it when it is time to save.
 */
Autosave *autosave_create(const Save *live);
/* Takes over `files`, even if it fails. */
bool autosave_start(Autosave *autosave, RunFiles *files, Error *error);
/* Stops keeping the run, and gives away its slot, still locked. False if it had none. */
bool autosave_give_up_slot(Autosave *autosave, SaveSlot *slot);
/* Waits for the last write. */
void autosave_destroy(Autosave *autosave);

/* `live` may change only between these two. */
void autosave_lock(Autosave *autosave);
void autosave_unlock(Autosave *autosave);
/* While locked: asks for a save, and records `frame` unless it is NULL. */
void autosave_note_change(Autosave *autosave, const View *frame);

void autosave_flush(Autosave *autosave);
/* Flushes first. */
bool autosave_is_saved(Autosave *autosave);
Error autosave_save_problem(Autosave *autosave);
/* Empty if the run is not saved. */
const char *autosave_save_path(const Autosave *autosave);
/* NULL if the run is not recorded. */
const char *autosave_recording_path(const Autosave *autosave);

void autosave_warn(Autosave *autosave, const Error *warning);
bool autosave_take_warning(Autosave *autosave, Error *warning);
