/* A file's name, by value. */
#pragma once

#include "base/text.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE];
} Path;

/* Empty, and so the name of no file, if it does not fit. */
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);
