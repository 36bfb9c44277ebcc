#include "system/path.h"

#include <stdio.h>

Path path_format(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}
