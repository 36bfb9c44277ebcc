#include "store/files/paths.h"

#include "base/array.h"
#include "system/disk.h"

#include <errno.h>
#include <string.h>

/* From the executable's folder. A package has game-data there, and Meson links it to the checkout
 * in every build folder. */
static const char *const data_folders[] = {"game-data", "../share/stepwell", "../game-data", ".."};

bool paths_game_data(const char *name, Path *path, Error *error) {
    Path executable;
    if (!places_executable(&executable))
        return error_set(error, "cannot tell where the program is, to find %s: %s", name,
                         strerror(errno));
    Path folder = path_parent(executable.text);
    for (int i = 0; i < COUNT_OF(data_folders); i++) {
        *path = path_format("%s/%s/%s", folder.text, data_folders[i], name);
        if (disk_status(path->text).kind != DISK_NOTHING)
            return true;
    }
    return error_set(error,
                     "cannot find %s in %s/game-data or ../share/stepwell; "
                     "restore it, or unpack or install the whole game again",
                     name, folder.text);
}

bool paths_make_parents(const char *file, Error *error) {
    Path folder = path_format("%s", file);
    Error first_failure;
    bool made = true;
    /* A failure counts only if no deeper folder succeeds: in //server/share, //server is none. */
    for (char *end = strchr(folder.text, '/'); end; end = strchr(end + 1, '/')) {
        *end = '\0';
        if (!folder.text[0] || disk_make_folder(folder.text))
            made = true;
        else if (made)
            made = error_set(&first_failure, "cannot create %s: %s", folder.text, strerror(errno));
        *end = '/';
    }
    if (!made)
        *error = first_failure;
    return made;
}
