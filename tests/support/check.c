#include "support/check.h"

#include <inttypes.h>

void check_between(int64_t value, int64_t lowest, int64_t highest, const char *what,
                   const char *file, int line) {
    if (value >= lowest && value <= highest)
        return;
    print_error("%s is %" PRId64 ", not between %" PRId64 " and %" PRId64 "\n", what, value, lowest,
                highest);
    _fail(file, line);
}
