#include "system/caseless.h"

#include <strings.h>

bool caseless_equal(const char *a, const char *b) {
    return strcasecmp(a, b) == 0;
}

bool caseless_equal_start(const char *a, const char *b, size_t length) {
    return strncasecmp(a, b, length) == 0;
}
