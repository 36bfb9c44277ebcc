/* Checks on what the real program prints. */
#pragma once

#include "base/array.h"
#include "support/check.h"
#include "support/shell.h"

/* The JSON lines of a command that must succeed quietly, valid until the test ends. */
#define LINES_OF(...) shell_parse_lines(shell_output(__VA_ARGS__))

/* Follows a path such as "1.hero.inventory.0.kind", where -1 is an array's last. NULL if absent. */
json_t *field(json_t *value, const char *path);

/* `expected` is JSON with ' for ". An object may have more fields than the expected one. */
#define assert_field(value, path, expected)                                                        \
    check_field((value), (path), (expected), __FILE__, __LINE__)
void check_field(json_t *value, const char *path, const char *expected, const char *file, int line);

/* That status, nothing on standard output, and one line on standard error that holds `cause`. */
void assert_refused(const char *command, int status, const char *cause);
