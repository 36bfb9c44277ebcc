/* The cause of a failure, carried back to the edge of the program where it is shown. */
#pragma once

#include "base/text.h"

#include <stdbool.h>

typedef struct {
    char message[1024];
} Error;

/* Always false, so that a function can end with `return error_set(error, ...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);
