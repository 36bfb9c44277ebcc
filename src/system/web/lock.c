/* One tab at a time has the player's files (src/page/storage.js), so a lock only keeps the game
 * from opening one run twice. It is a file that is never stored. */
#include "system/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

LockResult lock_try(const char *path, LockHandle *handle, bool *on_trust) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_EXCL, 0666);
    if (descriptor < 0)
        return errno == EEXIST ? LOCK_BUSY : LOCK_FAILED;
    *on_trust = false;
    *handle = descriptor;
    return LOCK_TAKEN;
}

void lock_release(const char *path, LockHandle handle) {
    close((int)handle);
    unlink(path);
}

bool lock_is_held(const char *path) {
    return access(path, F_OK) == 0;
}
