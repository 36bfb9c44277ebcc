#include "store/files/file.h"

#include "system/disk.h"
#include "system/process.h"

#include <errno.h>
#include <string.h>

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
    return disk_status(path).kind != DISK_NOTHING;
}

bool file_has_content(const char *path) {
    return disk_status(path).size > 0;
}

bool file_read(const char *path, int limit_mib, Bytes *content) {
    DiskStatus status = disk_status(path);
    if (status.kind != DISK_FILE || status.size > (int64_t)limit_mib << 20)
        return false;
    FILE *file = disk_open_to_read(path);
    if (!file)
        return false;
    ARRAY_RESERVE(*content, content->count + (int)status.size + 1);
    content->count += (int)fread(content->items + content->count, 1, (size_t)status.size, file);
    bool read = !ferror(file);
    return fclose(file) == 0 && read;
}

bool file_holds(const char *path, const Bytes *content) {
    Bytes held = {0};
    bool same = disk_status(path).size == content->count &&
                file_read(path, (content->count >> 20) + 1, &held) &&
                held.count == content->count &&
                (held.count == 0 || memcmp(held.items, content->items, (size_t)held.count) == 0);
    ARRAY_FREE(held);
    return same;
}

typedef struct {
    Path path;
    size_t name_start;
    const char *suffix;
    void (*visit)(const char *path, uint64_t number, void *state);
    void *state;
} Visit;

static void visit_if_wanted(const char *name, uint64_t number, void *state) {
    Visit *visit = state;
    size_t length = strlen(name);
    if (length <= strlen(visit->suffix) || visit->name_start + length >= PATH_SIZE ||
        strcmp(name + length - strlen(visit->suffix), visit->suffix) != 0)
        return;
    memcpy(visit->path.text + visit->name_start, name, length + 1);
    visit->visit(visit->path.text, number, visit->state);
}

bool file_visit(const char *folder, const char *suffix,
                void (*visit)(const char *path, uint64_t number, void *state), void *state) {
    Visit wanted = {path_format("%s/", folder), strlen(folder) + 1, suffix, visit, state};
    return disk_visit(folder, visit_if_wanted, &wanted) || errno == ENOENT;
}

static void list_path(const char *path, uint64_t number, void *state) {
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
    DiskKind kind = disk_status(name).kind;
    if (kind != DISK_NOTHING) {
        if (kind != DISK_FILE)
            return error_set(error, "%s is not an ordinary file; name one", name);
        return disk_real_path(name, path) || file_cannot("use", name, error);
    }
    Path folder;
    if (errno != ENOENT || !disk_real_path(path_parent(name).text, &folder))
        return file_cannot("use", name, error);
    if (!path_name(name)[0])
        return error_set(error, "%s names a folder; name a file", name);
    *path = path_format("%s/%s", folder.text, path_name(name));
    return true;
}

static bool write_bytes(const char *path, WriteWay way, size_t offset, const Bytes *content) {
    return disk_write(path, way, offset, content->items, (size_t)content->count);
}

static bool sync_folder_of(const char *path, Error *error) {
    return disk_sync_folder(path_parent(path).text) ||
           file_cannot("sync the folder of", path, error);
}

/* A second link lets the file keep its own name meanwhile. */
static bool keep_as(const char *path, const char *previous) {
    return !file_has_content(path) ||
           ((disk_remove(previous) || errno == ENOENT) && disk_link_or_move(path, previous));
}

bool file_replace(const char *path, const Bytes *content, const char *previous, Error *error) {
    Path beside = path_format("%s.new", path);
    disk_remove(beside.text);
    if (write_bytes(beside.text, WRITE_NEW, 0, content) && (!previous || keep_as(path, previous)) &&
        disk_rename(beside.text, path))
        return sync_folder_of(path, error);
    file_cannot("write", path, error);
    disk_remove(beside.text);
    return false;
}

bool file_write_at(const char *path, size_t offset, const Bytes *content, Error *error) {
    return write_bytes(path, WRITE_WITHIN, offset, content) || file_cannot("write", path, error);
}

void file_jot(const char *path, const Bytes *content) {
    Path beside = path_format("%s.%d.new", path, process_id());
    Error unreported;
    if (path[0] && paths_make_parents(path, &unreported) &&
        !(write_bytes(beside.text, WRITE_OVER, 0, content) && disk_rename(beside.text, path)))
        disk_remove(beside.text);
}

void file_append_line(const char *path, const char *line) {
    Error unreported;
    if (paths_make_parents(path, &unreported))
        disk_append(path, line);
}

bool file_remove(const char *path, Error *error) {
    if (!file_exists(path))
        return true;
    return disk_remove(path) ? sync_folder_of(path, error) : file_cannot("remove", path, error);
}

bool file_set_aside(const char *path, Path *aside, Error *error) {
    int number = 1;
    do
        *aside = path_format("%s.damaged-%d", path, number++);
    while (file_exists(aside->text));
    return disk_rename(path, aside->text) || file_cannot("set aside", path, error);
}
