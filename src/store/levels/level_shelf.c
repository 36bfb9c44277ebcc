#include "store/levels/level_shelf.h"

#include "store/levels/level_file.h"
#include "system/disk.h"

#include <string.h>

typedef struct {
    Mode mode;
    Path folder;
    LevelShelf shelf;
} Shelving;

static void shelve(const char *name, void *state) {
    Shelving *shelving = state;
    const char *extension = strrchr(name, '.');
    if (!extension || strcmp(extension, ".txt") != 0)
        return;
    ShelvedLevel shelved = {.path = path_format("%s/%s", shelving->folder.text, name)};
    Diagnostics diagnostics = {0};
    Level level;
    if (level_file_read(shelved.path.text, 1, &level, &diagnostics)) {
        const char *title = level.title[0] ? level.title : name;
        text_copy_plain(shelved.title, sizeof shelved.title, title,
                        level.title[0] ? strlen(title) : strcspn(name, "."));
        if (level.mode == shelving->mode)
            ARRAY_PUSH(shelving->shelf, shelved);
        level_free(&level);
    }
    ARRAY_FREE(diagnostics);
}

LevelShelf level_shelf_list(Mode mode) {
    Shelving shelving = {.mode = mode};
    Error missing; /* generated levels can still be played */
    if (paths_game_data("levels", &shelving.folder, &missing))
        disk_visit_sorted(shelving.folder.text, shelve, &shelving);
    return shelving.shelf;
}
