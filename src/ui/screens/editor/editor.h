/* The level editor. */
#pragma once

#include "ui/shell/shell.h"

/* Opens it over the title, on that file, or with NULL on a new puzzle. */
bool editor_open(Shell *shell, const char *path, Error *error);
