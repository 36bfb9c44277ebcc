/* Where the game's data and the player's files are. Nothing depends on the working directory. */
#pragma once

#include "system/places.h"

/* Finds a file or folder that comes with the game, such as "assets/sprites.png" or "levels", from
 * the executable's own place: in a build folder or under any prefix. */
bool paths_game_data(const char *name, Path *path, Error *error);

/* Creates the folders that must exist before `file` can be written. */
bool paths_make_parents(const char *file, Error *error);
