/* cmocka with the headers that it needs first, and a check that names the value that missed. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Declares a test; cmocka's state argument is never used. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Both ends are included. Unlike assert_in_range, it takes negative numbers. */
#define assert_between(value, lowest, highest)                                                     \
    check_between((value), (lowest), (highest), #value, __FILE__, __LINE__)

void check_between(int64_t value, int64_t lowest, int64_t highest, const char *what,
                   const char *file, int line);
