#include "store/files/file_lock.h"

#include "store/files/file.h"
#include "system/clock.h"

enum { LOCK_TRIES = 20, LOCK_PAUSE_MILLISECONDS = 5 };

static LockResult try_lock(FileLock *lock) {
    LockResult result = lock_try(lock->path.text, &lock->handle, &lock->on_trust);
    lock->held = result == LOCK_TAKEN;
    return result;
}

LockResult file_lock(FileLock *lock, const char *path, Error *error) {
    if (lock->held)
        return LOCK_TAKEN;
    lock->path = path_format("%s.lock", path);
    LockResult result = try_lock(lock);
    /* Another copy's file_is_locked holds it for an instant. */
    for (int tries = 1; result == LOCK_BUSY && tries < LOCK_TRIES; tries++) {
        clock_sleep(LOCK_PAUSE_MILLISECONDS);
        result = try_lock(lock);
    }
    if (result == LOCK_BUSY)
        error_set(error, "%s is in use by another copy of the game; close that one first", path);
    else if (result == LOCK_FAILED)
        file_cannot("write", path, error);
    return result;
}

void file_unlock(FileLock *lock) {
    if (!lock->held)
        return;
    lock_release(lock->path.text, lock->handle);
    lock->held = false;
}

bool file_is_locked(const char *path) {
    return lock_is_held(path_format("%s.lock", path).text);
}
