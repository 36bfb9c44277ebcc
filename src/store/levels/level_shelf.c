#include "store/levels/level_shelf.h"

#include "store/levels/level_file.h"

#include <dirent.h>
#include <string.h>

static void shelve(LevelShelf *shelf, Mode mode, const char *folder, const char *name) {
    ShelvedLevel shelved = {.path = path_format("%s/%s", folder, name)};
    Diagnostics diagnostics = {0};
    Level level;
    if (level_file_read(shelved.path.text, 1, &level, &diagnostics)) {
        const char *title = level.title[0] ? level.title : name;
        text_copy_plain(shelved.title, sizeof shelved.title, title,
                        level.title[0] ? strlen(title) : strcspn(name, "."));
        if (level.mode == mode)
            ARRAY_PUSH(*shelf, shelved);
        level_free(&level);
    }
    ARRAY_FREE(diagnostics);
}

static int is_text_file(const struct dirent *entry) {
    const char *extension = strrchr(entry->d_name, '.');
    return extension && strcmp(extension, ".txt") == 0;
}

LevelShelf level_shelf_list(Mode mode) {
    LevelShelf shelf = {0};
    Path folder;
    Error missing; /* generated levels can still be played */
    if (!paths_game_data("levels", &folder, &missing))
        return shelf;
    struct dirent **entries = NULL;
    int count = scandir(folder.text, &entries, is_text_file, alphasort);
    for (int i = 0; i < count; i++) {
        shelve(&shelf, mode, folder.text, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
    return shelf;
}
