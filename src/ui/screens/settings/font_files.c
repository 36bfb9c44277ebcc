#include "ui/screens/settings/font_files.h"

#include "base/memory.h"
#include "store/files/paths.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

typedef struct {
    FontFiles files;
    FontFiles folders;       /* in the order in which they are read */
    ARRAY(struct stat) seen; /* links and the variables lead to one folder by several ways */
} Search;

static bool is_font(const char *name) {
    const char *suffix = strrchr(name, '.');
    return suffix && (strcasecmp(suffix, ".ttf") == 0 || strcasecmp(suffix, ".otf") == 0 ||
                      strcasecmp(suffix, ".ttc") == 0);
}

static void add_folder(Search *search, const char *path) {
    struct stat folder;
    if (path[0] != '/' || stat(path, &folder) != 0 || !S_ISDIR(folder.st_mode))
        return;
    for (int i = 0; i < search->seen.count; i++)
        if (search->seen.items[i].st_ino == folder.st_ino &&
            search->seen.items[i].st_dev == folder.st_dev)
            return;
    ARRAY_PUSH(search->seen, folder);
    ARRAY_PUSH(search->folders, memory_duplicate(path, strlen(path) + 1, 1));
}

/* One that cannot be read just adds none. */
static void read_folder(Search *search, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Path path = path_format("%s/%s", folder, name);
        if (name[0] != '.' && is_font(name))
            ARRAY_PUSH(search->files, memory_duplicate(path.text, strlen(path.text) + 1, 1));
        else if (name[0] != '.')
            add_folder(search, path.text);
        free(entries[i]);
    }
    free(entries);
}

/* `bases` has colons between its folders. As XDG asks, one that is not absolute is ignored. */
static void search_in(Search *search, const char *bases, const char *name) {
    for (const char *base = bases; base && *base; base += strspn(base, ":")) {
        int length = (int)strcspn(base, ":");
        int next = search->folders.count;
        if (length > 0)
            add_folder(search, path_format("%.*s/%s", length, base, name).text);
        for (; next < search->folders.count; next++)
            read_folder(search, search->folders.items[next]);
        base += length;
    }
}

FontFiles font_files_find(void) {
    Search search = {0};
    search_in(&search, getenv("XDG_DATA_HOME"), "fonts");
    search_in(&search, getenv("HOME"), ".local/share/fonts");
    search_in(&search, getenv("HOME"), ".fonts");
    search_in(&search, getenv("HOME"), "Library/Fonts");
    search_in(&search, getenv("XDG_DATA_DIRS"), "fonts");
    search_in(&search, "/usr/local/share:/usr/share", "fonts");
    search_in(&search, "/Library:/System/Library", "Fonts");
    font_files_free(&search.folders);
    ARRAY_FREE(search.seen);
    return search.files;
}

void font_files_free(FontFiles *files) {
    for (int i = 0; i < files->count; i++)
        free(files->items[i]);
    ARRAY_FREE(*files);
}
