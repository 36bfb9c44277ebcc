/* Where one run is saved: the file, the good save before it, and the lock on both. */
#pragma once

#include "store/codecs/save.h"
#include "store/files/file_lock.h"
#include "system/disk.h"

typedef struct {
    Path path, previous;
    FileLock lock;
    DiskStatus found;   /* the file as it was opened or last written; zeroed if there was none */
    bool holds_damaged; /* the file is to be set aside before anything is written */
    bool holds_stale;   /* the previous save is another run's, and is to be removed */
} SaveSlot;

/* Fails only if another copy of the game has it. In a folder that cannot be written it opens
 * unlocked, and each write tries again. */
bool save_slot_open(SaveSlot *slot, const char *path, Error *error);
void save_slot_close(SaveSlot *slot);

/* Takes the slot for a new run, unless that would destroy anything. Deleting the file gives up its
 * run, so a previous save without it does not count. */
bool save_slot_claim(SaveSlot *slot, Error *error);

/* Reads the file or, if that is damaged, the save before it, and changes neither. `problem` says
 * why the file itself was not used, or is empty. The result is the file's own, unless the one
 * before stood in for it. */
ReadResult save_slot_peek(const char *path, Save *save, Error *problem);
/* The same, and sets a damaged file aside. On success `problem` is a warning, or empty. */
bool save_slot_load(SaveSlot *slot, Save *save, Error *problem);

bool save_slot_store(SaveSlot *slot, const Save *save, Error *error);
/* Removes both saves, which needs no room on the disk. */
bool save_slot_clear(SaveSlot *slot, Error *error);
/* Empties the slot without deleting anything. */
bool save_slot_set_aside(SaveSlot *slot, Error *error);
