/* Where the game's data and the player's files are. Nothing depends on the working directory. */
#pragma once

#include "base/error.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* Finds a file or folder that comes with the game, such as "assets/sprites.png" or "levels", from
 * the executable's own place: in a build folder or under any prefix. */
bool paths_game_data(const char *name, Path *path, Error *error);

/* `name` within $XDG_CONFIG_HOME/stepwell or $XDG_DATA_HOME/stepwell. Nothing is created. */
bool paths_config(const char *name, Path *path, Error *error);
bool paths_data(const char *name, Path *path, Error *error);

/* Creates the folders that must exist before `file` can be written. */
bool paths_make_parents(const char *file, Error *error);

/* Empty, and so the name of no file, if it does not fit. */
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* The folder that holds `file`. */
Path path_parent(const char *file);
