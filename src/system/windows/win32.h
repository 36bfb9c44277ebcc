/* The Windows API, and what the files in this folder share. The manifest makes its "A" calls take
 * UTF-8. */
#pragma once

#include "system/path.h"

#include <time.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* Sets errno from the last Windows error. Always false. */
bool win32_failed(void);
/* With '/' between its parts, which Windows accepts and the rest of the game expects. */
Path win32_path(const char *native);
/* Since 1970, from ticks of 100 ns since 1601. */
struct timespec win32_time(FILETIME time);
