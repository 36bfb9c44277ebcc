#include "system/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

DiskStatus disk_status(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (DiskStatus){0};
    DiskKind other = S_ISDIR(status.st_mode) ? DISK_FOLDER : DISK_OTHER;
    return (DiskStatus){.kind = S_ISREG(status.st_mode) ? DISK_FILE : other,
                        .size = status.st_size,
                        .device = (uint64_t)status.st_dev,
                        .number = (uint64_t)status.st_ino,
                        .changed_seconds = (uint64_t)status.st_mtim.tv_sec,
                        .changed_nanoseconds = (uint64_t)status.st_mtim.tv_nsec};
}

bool disk_real_path(const char *name, Path *path) {
    return realpath(name, path->text) != NULL;
}

static int is_own_name(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

bool disk_visit(const char *folder, void (*visit)(const char *name, uint64_t number, void *state),
                void *state) {
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries))
        if (is_own_name(entry))
            visit(entry->d_name, (uint64_t)entry->d_ino, state);
    closedir(entries);
    return true;
}

bool disk_visit_sorted(const char *folder, void (*visit)(const char *name, void *state),
                       void *state) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_own_name, alphasort);
    for (int i = 0; i < count; i++) {
        visit(entries[i]->d_name, state);
        free(entries[i]);
    }
    free((void *)entries);
    return count >= 0;
}

bool disk_make_folder(const char *path) {
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

FILE *disk_open_to_read(const char *path) {
    return fopen(path, "rbe");
}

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
