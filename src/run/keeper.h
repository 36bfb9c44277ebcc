/* Writes a run's files on a thread of its own, so that no key waits for the disk. The thread sleeps
 * while nothing changes. Every function here is for the run's own thread. */
#pragma once

#include "store/recorder.h"
#include "store/save_slot.h"

enum { MAX_RECORDERS = 2 };

/* The files to write; any may be absent. */
typedef struct {
    bool saves;
    SaveSlot slot;
    int recorder_count;
    Recorder *recorders[MAX_RECORDERS];
    bool history; /* and the journal */
    bool progress;
    Error save_problem; /* why it has no save, if it should have one */
} RunFiles;

void run_files_close(RunFiles *files);

typedef struct Keeper Keeper;

/* `live` stays the caller's and must outlast the keeper, which copies it when it is time to save.
 */
Keeper *keeper_create(const Save *live);
/* Takes over `files`, even if it fails. */
bool keeper_start(Keeper *keeper, RunFiles *files, Error *error);
/* Stops keeping the run, and gives away its slot, still locked. False if it had none. */
bool keeper_give_up_slot(Keeper *keeper, SaveSlot *slot);
/* Waits for the last write. */
void keeper_destroy(Keeper *keeper);

/* `live` may change only between these two. */
void keeper_lock(Keeper *keeper);
void keeper_unlock(Keeper *keeper);
/* While locked: asks for a save, and records `frame` unless it is NULL. */
void keeper_note_change(Keeper *keeper, const View *frame);

void keeper_flush(Keeper *keeper);
/* Flushes first. */
bool keeper_is_saved(Keeper *keeper);
Error keeper_save_problem(Keeper *keeper);
/* NULL if the run is not recorded. */
const char *keeper_recording_path(const Keeper *keeper);

void keeper_warn(Keeper *keeper, const Error *warning);
bool keeper_take_warning(Keeper *keeper, Error *warning);
