/* Where this system keeps things, and how it writes their paths. */
#pragma once

#include "base/error.h"
#include "system/path.h"

/* The folder that holds `file`. */
Path path_parent(const char *file);
/* The rest of `file`, after its folder. */
const char *path_name(const char *file);

/* On failure errno has the cause. */
bool places_executable(Path *path);
/* NULL if the player has none. */
const char *places_home(void);
/* `name` within $XDG_CONFIG_HOME/stepwell or $XDG_DATA_HOME/stepwell, or the system's usual place
 * for them. Nothing is created. */
bool paths_config(const char *name, Path *path, Error *error);
bool paths_data(const char *name, Path *path, Error *error);
/* Calls `visit` for each folder that may hold fonts, the player's own first. */
void places_visit_fonts(void (*visit)(const char *folder, void *state), void *state);
