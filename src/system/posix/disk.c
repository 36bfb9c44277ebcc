#include "system/disk.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
