#include "system/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Keeps the cause of an earlier failure. */
static bool close_after(int descriptor, bool succeeded) {
    if (succeeded)
        return close(descriptor) == 0;
    int cause = errno;
    close(descriptor);
    errno = cause;
    return false;
}

static bool write_all(int descriptor, size_t offset, const char *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t written = pwrite(descriptor, data + done, size - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool disk_write(const char *path, WriteWay way, size_t offset, const char *data, size_t size) {
    static const int flags[] = {[WRITE_NEW] = O_CREAT | O_EXCL,
                                [WRITE_WITHIN] = 0,
                                [WRITE_OVER] = O_CREAT | O_TRUNC | O_NONBLOCK};
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | flags[way], 0666);
    return descriptor >= 0 &&
           close_after(descriptor, write_all(descriptor, offset, data, size) &&
                                       (way == WRITE_OVER || fsync(descriptor) == 0));
}

bool disk_append(const char *path, const char *text) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | O_APPEND, 0666);
    if (descriptor < 0)
        return false;
    ssize_t written = 0;
    do
        written = write(descriptor, text, strlen(text));
    while (written < 0 && errno == EINTR);
    return close_after(descriptor, written == (ssize_t)strlen(text));
}

bool disk_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool disk_link_or_move(const char *from, const char *to) {
    return link(from, to) == 0 || ((errno == EPERM || errno == ENOTSUP) && disk_rename(from, to));
}

bool disk_remove(const char *path) {
    return unlink(path) == 0;
}

bool disk_sync_folder(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool synced = fsync(descriptor) == 0 || errno == EINVAL;
    (void)close_after(descriptor, synced); /* nothing was written through it */
    return synced;
}
