/* Comparing words whatever the case of their ASCII letters, which standard C cannot. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool caseless_equal(const char *a, const char *b);
/* In their first `length` bytes. */
bool caseless_equal_start(const char *a, const char *b, size_t length);
