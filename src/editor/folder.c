#include "editor/folder.h"

#include "engine/levels/scanner.h"
#include "store/files/file_lock.h"
#include "store/levels/level_file.h"
#include "store/levels/share_code.h"
#include "system/disk.h"

#include <string.h>

enum { STEM_SIZE = 48 };

bool folder_path(Path *path, Error *error) {
    return paths_data("levels", path, error);
}

const char *folder_name_of(const char *title, const Path *file) {
    if (title[0])
        return title;
    return file->text[0] ? path_name(file->text) : "Untitled";
}

static const char *first_error(const Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->count; i++)
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            return diagnostics->items[i].message;
    return "";
}

static OwnLevel look_at(Path path) {
    OwnLevel own = {.path = path};
    const char *name = folder_name_of("", &path);
    text_copy_plain(own.title, sizeof own.title, name, strlen(name));
    Diagnostics diagnostics = {0};
    Level level;
    if (level_file_read(path.text, 1, &level, &diagnostics)) {
        own.kind = game_kind_name(level.mode, level.puzzle);
        text_format(own.summary, sizeof own.summary, "%s, %d by %d%s%s", own.title,
                    level.grid.width, level.grid.height, level.author[0] ? ", made by " : "",
                    level.author);
        if (level.title[0])
            text_copy(own.title, sizeof own.title, level.title);
        level_free(&level);
    } else {
        text_copy(own.summary, sizeof own.summary, first_error(&diagnostics));
    }
    ARRAY_FREE(diagnostics);
    return own;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const Path *)a)->text, ((const Path *)b)->text);
}

static Paths list_files(void) {
    Path folder;
    Error no_home; /* then none was ever saved */
    Paths paths = folder_path(&folder, &no_home) ? file_list(folder.text, ".txt") : (Paths){0};
    if (paths.count > 0)
        qsort(paths.items, (size_t)paths.count, sizeof(Path), compare_paths);
    return paths;
}

OwnLevels folder_list(void) {
    OwnLevels levels = {0};
    Paths paths = list_files();
    for (int i = 0; i < paths.count; i++)
        if (disk_status(paths.items[i].text).kind == DISK_FILE)
            ARRAY_PUSH(levels, look_at(paths.items[i]));
    ARRAY_FREE(paths);
    return levels;
}

/* Windows takes these for devices, whatever follows the dot, and a level may be copied there. */
static bool names_a_device(const char *stem) {
    static const char *const devices[] = {"aux", "con", "nul", "prn"};
    for (int i = 0; i < COUNT_OF(devices); i++)
        if (strcmp(stem, devices[i]) == 0)
            return true;
    bool is_port = strncmp(stem, "com", 3) == 0 || strncmp(stem, "lpt", 3) == 0;
    return is_port && character_is_digit((unsigned char)stem[3]) && !stem[4];
}

/* "The Snake's Lane" gives "the-snakes-lane". A title may come from anyone, so nothing but letters
 * and digits is taken from it. */
static void write_stem(const char *title, char stem[STEM_SIZE]) {
    const char *joint = "";
    stem[0] = '\0';
    for (Scanner rest = scanner_start(title, strlen(title)); !scanner_done(&rest);) {
        Scanner letter = rest;
        uint32_t character = scanner_take(&rest);
        letter.end = rest.at;
        if (character_is_letter(character) || character_is_digit(character)) {
            char small[8];
            scanner_copy_small(&letter, small, sizeof small);
            text_append(stem, STEM_SIZE, "%s%s", joint, small);
            joint = "";
        } else if (character != '\'' && stem[0]) {
            joint = "-";
        }
    }
    if (!stem[0])
        text_copy(stem, STEM_SIZE, "level");
    else if (names_a_device(stem))
        text_append(stem, STEM_SIZE, "-level");
}

bool folder_add(const Bytes *text, const char *title, Path *path, Error *error) {
    Path folder;
    char stem[STEM_SIZE];
    write_stem(title, stem);
    if (!folder_path(&folder, error))
        return false;
    for (int number = 1;; number++) {
        *path = number == 1 ? path_format("%s/%s.txt", folder.text, stem)
                            : path_format("%s/%s-%d.txt", folder.text, stem, number);
        FileLock lock = {0};
        if (!paths_make_parents(path->text, error) ||
            file_lock(&lock, path->text, error) == LOCK_FAILED)
            return false;
        bool is_free = lock.held && !file_exists(path->text);
        bool written = is_free && file_replace(path->text, text, NULL, error);
        file_unlock(&lock);
        if (is_free)
            return written;
    }
}

static bool find_copy(const Bytes *text, Path *path) {
    Paths paths = list_files();
    bool found = false;
    for (int i = 0; i < paths.count && !found; i++) {
        *path = paths.items[i];
        found = file_holds(path->text, text);
    }
    ARRAY_FREE(paths);
    return found;
}

static bool keep_if_playable(const Bytes *text, const char *untitled, Path *path, Error *error) {
    Diagnostics diagnostics = {0};
    Level level;
    bool kept = level_parse(text->items, (size_t)text->count, 1, &level, &diagnostics);
    if (kept) {
        kept = find_copy(text, path) ||
               folder_add(text, level.title[0] ? level.title : untitled, path, error);
        level_free(&level);
    } else {
        error_set(error, "its level cannot be played: %s", first_error(&diagnostics));
    }
    ARRAY_FREE(diagnostics);
    return kept;
}

bool folder_receive(const char *code, Path *path, Error *error) {
    Bytes text = {0};
    bool kept = share_code_read(code, strlen(code), &text, error) &&
                keep_if_playable(&text, "", path, error);
    ARRAY_FREE(text);
    return kept;
}

bool folder_receive_file(const char *file, Path *path, Error *error) {
    const char *name = path_name(file);
    Path stem = path_format("%.*s", (int)strcspn(name, "."), name);
    Diagnostics diagnostics = {0};
    Bytes text = {0};
    bool kept = level_file_load(file, &text, &diagnostics)
                    ? keep_if_playable(&text, stem.text, path, error)
                    : error_set(error, "%s", first_error(&diagnostics));
    ARRAY_FREE(text);
    ARRAY_FREE(diagnostics);
    return kept;
}
