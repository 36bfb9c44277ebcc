#include "store/files/file_lock.h"

#include "store/files/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 20, LOCK_PAUSE_NANOSECONDS = 5000000 };

static bool is_still_named(int descriptor, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

/* NFS gives an exclusive lock only on a file that is open for writing. */
static LockResult try_lock(FileLock *lock) {
    int descriptor = open(lock->path.text, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
    if (descriptor < 0)
        return LOCK_FAILED;
    bool locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
    /* The last holder removes the file, perhaps after it was opened here. */
    if (locked ? !is_still_named(descriptor, lock->path.text) : errno == EWOULDBLOCK) {
        close(descriptor);
        return LOCK_BUSY;
    }
    lock->held = true;
    lock->on_trust = !locked;
    lock->descriptor = descriptor;
    return LOCK_TAKEN;
}

LockResult file_lock(FileLock *lock, const char *path, Error *error) {
    if (lock->held)
        return LOCK_TAKEN;
    lock->path = path_format("%s.lock", path);
    LockResult result = try_lock(lock);
    /* Another copy's file_is_locked holds it for an instant. */
    for (int tries = 1; result == LOCK_BUSY && tries < LOCK_TRIES; tries++) {
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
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
    unlink(lock->path.text);
    close(lock->descriptor);
    lock->held = false;
}

bool file_is_locked(const char *path) {
    int descriptor = open(path_format("%s.lock", path).text, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return locked;
}
