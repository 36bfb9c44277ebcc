/* The level editor. Each of these opens it over the screens that are open. */
#pragma once

#include "editor/manuscript.h"
#include "ui/shell/shell.h"

/* On that file or share code, or with NULL on a new puzzle. It offers any draft that was left. */
bool editor_open(Shell *shell, const char *path, Error *error);
void editor_open_new(Shell *shell, NewKind kind);
bool editor_open_draft(Shell *shell, const char *draft_path, Error *error);
