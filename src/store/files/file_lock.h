/* Locks between copies of the game. */
#pragma once

#include "store/files/paths.h"
#include "system/lock.h"

/* The sole right to write a file, held through PATH.lock until release or the end of the process. A
 * zeroed one is not held. */
typedef struct {
    bool held;
    bool on_trust; /* the file system has no locks, so the holder must watch for other writers */
    LockHandle handle;
    Path path;
} FileLock;

LockResult file_lock(FileLock *lock, const char *path, Error *error);
void file_unlock(FileLock *lock);
bool file_is_locked(const char *path);
