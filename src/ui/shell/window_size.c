#include "ui/shell/window_size.h"

#include "store/files/file.h"
#include "store/files/file_lock.h"

#include <jansson.h>
#include <string.h>

static const char file_name[] = "window.json";

bool window_size_load(WindowSize *size) {
    Path path;
    Error ignored; /* the window opens all the same */
    if (!paths_data(file_name, &path, &ignored))
        return false;
    json_t *stored = json_load_file(path.text, 0, NULL);
    int maximised = false;
    bool loaded = json_unpack(stored, "{s:i, s:i, s:b}", "width", &size->width, "height",
                              &size->height, "maximised", &maximised) == 0;
    json_decref(stored);
    size->maximised = maximised;
    return loaded;
}

static bool write_size(const char *path, WindowSize size, Error *error) {
    char text[80];
    text_format(text, sizeof text, "{\"width\": %d, \"height\": %d, \"maximised\": %s}\n",
                size.width, size.height, size.maximised ? "true" : "false");
    Bytes content = {0};
    bytes_append(&content, text, strlen(text));
    bool written = file_replace(path, &content, NULL, error);
    ARRAY_FREE(content);
    return written;
}

/* If another window is closing at the same moment, its size does as well. */
bool window_size_save(WindowSize size, Error *error) {
    Path path;
    if (!paths_data(file_name, &path, error) || !paths_make_parents(path.text, error))
        return false;
    FileLock lock = {0};
    LockResult locked = file_lock(&lock, path.text, error);
    bool saved =
        locked == LOCK_BUSY || (locked == LOCK_TAKEN && write_size(path.text, size, error));
    file_unlock(&lock);
    return saved;
}
