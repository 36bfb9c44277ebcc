#include "system/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_still_named(int descriptor, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

/* NFS gives an exclusive lock only on a file that is open for writing. */
LockResult lock_try(const char *path, LockHandle *handle, bool *on_trust) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
    if (descriptor < 0)
        return LOCK_FAILED;
    bool locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
    /* The last holder removes the file, perhaps after it was opened here. */
    if (locked ? !is_still_named(descriptor, path) : errno == EWOULDBLOCK) {
        close(descriptor);
        return LOCK_BUSY;
    }
    *on_trust = !locked;
    *handle = descriptor;
    return LOCK_TAKEN;
}

void lock_release(const char *path, LockHandle handle) {
    unlink(path);
    close((int)handle);
}

bool lock_is_held(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return locked;
}
