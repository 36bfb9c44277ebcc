/* Plays a level, continues a save or shows a recording: whichever the file is. */
#pragma once

#include "ui/shell/shell.h"

/* What goes wrong is told to the player. */
void opening_file(Shell *shell, const char *path);
