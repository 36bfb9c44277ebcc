#include "system/caseless.h"

#include <string.h>

bool caseless_equal(const char *a, const char *b) {
    return _stricmp(a, b) == 0;
}

bool caseless_equal_start(const char *a, const char *b, size_t length) {
    return _strnicmp(a, b, length) == 0;
}
