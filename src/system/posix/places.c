#include "system/places.h"

#include "base/array.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

Path path_parent(const char *file) {
    Path copy = path_format("%s", file);
    return path_format("%s", dirname(copy.text));
}

const char *path_name(const char *file) {
    const char *slash = strrchr(file, '/');
    return slash ? slash + 1 : file;
}

bool places_executable(Path *path) {
#ifdef __APPLE__
    Path link;
    uint32_t size = sizeof link.text;
    return _NSGetExecutablePath(link.text, &size) == 0 && realpath(link.text, path->text);
#elif defined __EMSCRIPTEN__
    *path = path_format("/stepwell"); /* its data is built in, beside that */
    return true;
#else
    *path = (Path){0};
    return readlink("/proc/self/exe", path->text, sizeof path->text - 1) > 0;
#endif
}

const char *places_home(void) {
    return getenv("HOME");
}

/* The XDG specification has a variable ignored unless it is an absolute path. */
static bool player_path(const char *variable, const char *usual, const char *name, Path *path,
                        Error *error) {
    const char *chosen = getenv(variable);
    const char *home = places_home();
    if (chosen && chosen[0] == '/')
        *path = path_format("%s/stepwell/%s", chosen, name);
    else if (home && home[0])
        *path = path_format("%s/%s/stepwell/%s", home, usual, name);
    else
        return error_set(error, "there is no folder for your files; set HOME or %s", variable);
    return path->text[0] || error_set(error, "HOME or %s is too long", variable);
}

bool paths_config(const char *name, Path *path, Error *error) {
    return player_path("XDG_CONFIG_HOME", ".config", name, path, error);
}

bool paths_data(const char *name, Path *path, Error *error) {
    return player_path("XDG_DATA_HOME", ".local/share", name, path, error);
}

void places_visit_fonts(void (*visit)(const char *folder, void *state), void *state) {
    /* Bases have colons between them. As XDG asks, one that is not absolute is ignored. */
    const struct {
        const char *bases, *name;
    } places[] = {
        {getenv("XDG_DATA_HOME"), "fonts"},
        {places_home(), ".local/share/fonts"},
        {places_home(), ".fonts"},
        {places_home(), "Library/Fonts"},
        {getenv("XDG_DATA_DIRS"), "fonts"},
        {"/usr/local/share:/usr/share", "fonts"},
        {"/Library:/System/Library", "Fonts"},
    };
    for (int i = 0; i < COUNT_OF(places); i++) {
        for (const char *base = places[i].bases; base && *base; base += strspn(base, ":")) {
            int length = (int)strcspn(base, ":");
            if (base[0] == '/')
                visit(path_format("%.*s/%s", length, base, places[i].name).text, state);
            base += length;
        }
    }
}
