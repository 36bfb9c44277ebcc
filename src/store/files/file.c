#include "store/files/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_SUFFIX = 32 };

void bytes_append(Bytes *bytes, const void *data, size_t size) {
    if (size == 0)
        return;
    ARRAY_RESERVE(*bytes, bytes->count + (int)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int)size;
}

bool file_cannot(const char *verb, const char *path, Error *error) {
    return error_set(error, "cannot %s %s: %s", verb, path, strerror(errno));
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_has_content(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

bool file_read(const char *path, int limit_mib, Bytes *content) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size > (off_t)limit_mib << 20)
        return false;
    FILE *file = fopen(path, "rbe");
    if (!file)
        return false;
    ARRAY_RESERVE(*content, content->count + (int)status.st_size + 1);
    content->count += (int)fread(content->items + content->count, 1, (size_t)status.st_size, file);
    bool read = !ferror(file);
    return fclose(file) == 0 && read;
}

bool file_visit(const char *folder, const char *suffix,
                void (*visit)(const char *path, ino_t number, void *state), void *state) {
    DIR *entries = opendir(folder);
    if (!entries)
        return errno == ENOENT;
    Path path = path_format("%s/", folder);
    size_t start = strlen(path.text);
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        size_t length = strlen(entry->d_name);
        if (length <= strlen(suffix) || start + length >= PATH_SIZE ||
            strcmp(entry->d_name + length - strlen(suffix), suffix) != 0)
            continue;
        memcpy(path.text + start, entry->d_name, length + 1);
        visit(path.text, entry->d_ino, state);
    }
    closedir(entries);
    return true;
}

static void list_path(const char *path, ino_t number, void *state) {
    (void)number;
    Paths *paths = state;
    ARRAY_PUSH(*paths, path_format("%s", path));
}

Paths file_list(const char *folder, const char *suffix) {
    Paths paths = {0};
    file_visit(folder, suffix, list_path, &paths);
    return paths;
}

bool file_resolve(const char *name, Path *path, Error *error) {
    if (!name[0] || strlen(name) >= PATH_SIZE - LONGEST_SUFFIX)
        return error_set(error, "a file's name is empty or too long");
    struct stat status;
    if (stat(name, &status) == 0) {
        if (!S_ISREG(status.st_mode))
            return error_set(error, "%s is not an ordinary file; name one", name);
        return realpath(name, path->text) || file_cannot("use", name, error);
    }
    Path folder;
    if (errno != ENOENT || !realpath(path_parent(name).text, folder.text))
        return file_cannot("use", name, error);
    const char *slash = strrchr(name, '/');
    if (slash && !slash[1])
        return error_set(error, "%s names a folder; name a file", name);
    *path = path_format("%s/%s", folder.text, slash ? slash + 1 : name);
    return true;
}

static bool write_all(int descriptor, size_t offset, const Bytes *content) {
    size_t size = (size_t)content->count;
    for (size_t done = 0; done < size;) {
        ssize_t written =
            pwrite(descriptor, content->items + done, size - done, (off_t)(offset + done));
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

/* On failure errno has the cause. */
static bool write_and_sync(const char *path, int flags, size_t offset, const Bytes *content) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (descriptor < 0)
        return false;
    if (write_all(descriptor, offset, content) && fsync(descriptor) == 0)
        return close(descriptor) == 0;
    int cause = errno;
    close(descriptor);
    errno = cause;
    return false;
}

/* A change of name outlasts a power cut only once its folder is synced. */
static bool sync_folder_of(const char *path, Error *error) {
    int descriptor = open(path_parent(path).text, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return file_cannot("sync the folder of", path, error);
    bool synced =
        fsync(descriptor) == 0 || errno == EINVAL || file_cannot("sync the folder of", path, error);
    close(descriptor);
    return synced;
}

/* A second link lets the file keep its own name meanwhile; FAT has none, so there it is moved. */
static bool keep_as(const char *path, const char *previous) {
    if (!file_has_content(path))
        return true;
    if (unlink(previous) != 0 && errno != ENOENT)
        return false;
    return link(path, previous) == 0 ||
           ((errno == EPERM || errno == ENOTSUP) && rename(path, previous) == 0);
}

bool file_replace(const char *path, const Bytes *content, const char *previous, Error *error) {
    Path beside = path_format("%s.new", path);
    unlink(beside.text);
    if (write_and_sync(beside.text, O_CREAT | O_EXCL, 0, content) &&
        (!previous || keep_as(path, previous)) && rename(beside.text, path) == 0)
        return sync_folder_of(path, error);
    file_cannot("write", path, error);
    unlink(beside.text);
    return false;
}

bool file_write_at(const char *path, size_t offset, const Bytes *content, Error *error) {
    return write_and_sync(path, 0, offset, content) || file_cannot("write", path, error);
}

static int open_with_folder(const char *path, int flags) {
    Error unreported;
    return paths_make_parents(path, &unreported)
               ? open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK | flags, 0666)
               : -1;
}

void file_jot(const char *path, const Bytes *content) {
    Path beside = path_format("%s.%ld.new", path, (long)getpid());
    int descriptor = path[0] ? open_with_folder(beside.text, O_TRUNC) : -1;
    if (descriptor < 0)
        return;
    bool written = write_all(descriptor, 0, content);
    if (close(descriptor) != 0 || !written || rename(beside.text, path) != 0)
        unlink(beside.text);
}

void file_append_line(const char *path, const char *line) {
    int descriptor = open_with_folder(path, O_APPEND);
    if (descriptor < 0)
        return;
    while (write(descriptor, line, strlen(line)) < 0 && errno == EINTR)
        continue;
    close(descriptor);
}

bool file_remove(const char *path, Error *error) {
    if (!file_exists(path))
        return true;
    return unlink(path) == 0 ? sync_folder_of(path, error) : file_cannot("remove", path, error);
}

bool file_set_aside(const char *path, Path *aside, Error *error) {
    int number = 1;
    do
        *aside = path_format("%s.damaged-%d", path, number++);
    while (file_exists(aside->text));
    return rename(path, aside->text) == 0 || file_cannot("set aside", path, error);
}
