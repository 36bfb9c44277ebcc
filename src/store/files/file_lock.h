/* Locks between copies of the game. */
#pragma once

#include "store/files/paths.h"

/* The sole right to write a file, held through PATH.lock until release or the end of the process. A
 * zeroed one is not held. */
typedef struct {
    bool held;
    bool on_trust; /* the file system has no locks, so the holder must watch for other writers */
    int descriptor;
    Path path;
} FileLock;

typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } LockResult;

LockResult file_lock(FileLock *lock, const char *path, Error *error);
void file_unlock(FileLock *lock);
bool file_is_locked(const char *path);
