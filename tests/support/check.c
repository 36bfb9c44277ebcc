#include "support/check.h"

void check_between(long value, long lowest, long highest, const char *what, const char *file,
                   int line) {
    if (value >= lowest && value <= highest)
        return;
    print_error("%s is %ld, not between %ld and %ld\n", what, value, lowest, highest);
    _fail(file, line);
}
