#include "system/places.h"

#include "system/windows/win32.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_separator(char character) {
    return character == '/' || character == '\\';
}

static bool has_drive(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

static const char *after_drive(const char *path) {
    return has_drive(path) ? path + 2 : path;
}

const char *path_name(const char *file) {
    const char *name = after_drive(file);
    for (const char *at = name; *at; at++)
        if (is_separator(*at))
            name = at + 1;
    return name;
}

Path path_parent(const char *file) {
    const char *start = after_drive(file);
    const char *end = path_name(file);
    if (end == start)
        return path_format("%.*s.", (int)(start - file), file);
    /* A root keeps its separator: "C:" alone is the drive's current folder. */
    while (end > start + 1 && is_separator(end[-1]))
        end--;
    return win32_path(path_format("%.*s", (int)(end - file), file).text);
}

bool places_executable(Path *path) {
    Path native;
    DWORD length = GetModuleFileNameA(NULL, native.text, PATH_SIZE);
    if (length == 0 || length == PATH_SIZE)
        return win32_failed();
    *path = win32_path(native.text);
    return true;
}

const char *places_home(void) {
    return getenv("USERPROFILE");
}

/* Empty unless the variable holds a full path. */
static Path folder_in(const char *variable) {
    const char *value = getenv(variable);
    bool is_full = value && (has_drive(value) ? is_separator(value[2])
                                              : is_separator(value[0]) && is_separator(value[1]));
    return win32_path(is_full ? value : "");
}

/* XDG's variables count here too, so that a script can move the player's files on any system. */
static bool player_path(const char *variable, const char *name, Path *path, Error *error) {
    Path base = folder_in(variable);
    if (!base.text[0])
        base = folder_in("APPDATA");
    if (!base.text[0])
        return error_set(error, "there is no folder for your files; set APPDATA or %s", variable);
    *path = path_format("%s/stepwell/%s", base.text, name);
    return path->text[0] || error_set(error, "APPDATA or %s is too long", variable);
}

bool paths_config(const char *name, Path *path, Error *error) {
    return player_path("XDG_CONFIG_HOME", name, path, error);
}

bool paths_data(const char *name, Path *path, Error *error) {
    return player_path("XDG_DATA_HOME", name, path, error);
}

void places_visit_fonts(void (*visit)(const char *folder, void *state), void *state) {
    Path player = folder_in("LOCALAPPDATA");
    Path everyone = folder_in("WINDIR");
    if (player.text[0])
        visit(path_format("%s/Microsoft/Windows/Fonts", player.text).text, state);
    if (everyone.text[0])
        visit(path_format("%s/Fonts", everyone.text).text, state);
}
