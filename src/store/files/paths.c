#include "store/files/paths.h"

#include "base/array.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

/* From the executable's folder. Meson links game-data to the checkout in every build folder. */
static const char *const data_folders[] = {"game-data", "../share/stepwell", "../game-data", ".."};

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

Path path_parent(const char *file) {
    Path copy = path_format("%s", file);
    return path_format("%s", dirname(copy.text));
}

static bool find_executable(Path *path) {
#ifdef __APPLE__
    Path link;
    uint32_t size = sizeof link.text;
    return _NSGetExecutablePath(link.text, &size) == 0 && realpath(link.text, path->text);
#else
    *path = (Path){0};
    return readlink("/proc/self/exe", path->text, sizeof path->text - 1) > 0;
#endif
}

bool paths_game_data(const char *name, Path *path, Error *error) {
    Path executable;
    if (!find_executable(&executable))
        return error_set(error, "cannot tell where the program is, to find %s: %s", name,
                         strerror(errno));
    Path folder = path_parent(executable.text);
    for (int i = 0; i < COUNT_OF(data_folders); i++) {
        *path = path_format("%s/%s/%s", folder.text, data_folders[i], name);
        if (access(path->text, F_OK) == 0)
            return true;
    }
    return error_set(error,
                     "cannot find %s in the checkout or in %s/../share/stepwell; "
                     "restore it or install the game again",
                     name, folder.text);
}

/* The XDG specification has a variable ignored unless it is an absolute path. */
static bool player_path(const char *variable, const char *usual, const char *name, Path *path,
                        Error *error) {
    const char *chosen = getenv(variable);
    const char *home = getenv("HOME");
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

bool paths_make_parents(const char *file, Error *error) {
    Path folder = path_format("%s", file);
    for (char *end = strchr(folder.text, '/'); end; end = strchr(end + 1, '/')) {
        *end = '\0';
        if (folder.text[0] && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return error_set(error, "cannot create %s: %s", folder.text, strerror(errno));
        *end = '/';
    }
    return true;
}
