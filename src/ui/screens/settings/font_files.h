/* Finds the fonts that are installed: the player's own first, and then the system's. */
#pragma once

#include "base/array.h"

/* Full paths, each file once. The caller owns them until font_files_free. */
typedef ARRAY(char *) FontFiles;

FontFiles font_files_find(void);
void font_files_free(FontFiles *files);
