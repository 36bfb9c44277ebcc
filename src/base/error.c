#include "base/error.h"

#include <stdarg.h>

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error->message[0] = '\0';
    text_append_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}
