#include "ui/screens/settings/font_files.h"

#include "base/memory.h"
#include "system/caseless.h"
#include "system/disk.h"
#include "system/places.h"

#include <string.h>

typedef struct {
    FontFiles files;
    FontFiles folders; /* in the order in which they are read */
    int folders_read;
    ARRAY(DiskStatus) seen; /* links and the variables lead to one folder by several ways */
} Search;

static bool is_font(const char *name) {
    const char *suffix = strrchr(name, '.');
    return suffix && (caseless_equal(suffix, ".ttf") || caseless_equal(suffix, ".otf") ||
                      caseless_equal(suffix, ".ttc"));
}

static void add_folder(Search *search, const char *path) {
    DiskStatus folder = disk_status(path);
    if (folder.kind != DISK_FOLDER)
        return;
    for (int i = 0; i < search->seen.count; i++)
        if (search->seen.items[i].number == folder.number &&
            search->seen.items[i].device == folder.device)
            return;
    ARRAY_PUSH(search->seen, folder);
    ARRAY_PUSH(search->folders, memory_duplicate(path, strlen(path) + 1, 1));
}

static void add_entry(const char *name, void *state) {
    Search *search = state;
    Path path = path_format("%s/%s", search->folders.items[search->folders_read], name);
    if (name[0] != '.' && is_font(name))
        ARRAY_PUSH(search->files, memory_duplicate(path.text, strlen(path.text) + 1, 1));
    else if (name[0] != '.')
        add_folder(search, path.text);
}

/* A folder that cannot be read just adds none. */
static void search_in(const char *folder, void *state) {
    Search *search = state;
    add_folder(search, folder);
    for (; search->folders_read < search->folders.count; search->folders_read++)
        disk_visit_sorted(search->folders.items[search->folders_read], add_entry, search);
}

FontFiles font_files_find(void) {
    Search search = {0};
    places_visit_fonts(search_in, &search);
    font_files_free(&search.folders);
    ARRAY_FREE(search.seen);
    return search.files;
}

void font_files_free(FontFiles *files) {
    for (int i = 0; i < files->count; i++)
        free(files->items[i]);
    ARRAY_FREE(*files);
}
