/* Runs the real program as a user would: from a shell, in an empty folder that is also the home
 * folder. There `stepwell` is the program under test and $TOP is the checkout. */
#pragma once

#include "base/text.h"

#include <jansson.h>
#include <sys/types.h>

/* Declares a test that gets a new folder, which is removed afterwards. */
#define SHELL_TEST(name) cmocka_unit_test_setup_teardown(name, shell_set_up, shell_tear_down)
int shell_set_up(void **state);
int shell_tear_down(void **state);

/* What follows stays valid until the test ends, and needs no freeing. */

typedef struct {
    int status; /* 128 + the signal, if one ended it */
    const char *out, *err;
} Outcome;

Outcome shell(const char *format, ...) PRINTF_LIKE(1, 2);
/* The command must succeed with nothing on standard error. Returns its output. */
const char *shell_output(const char *format, ...) PRINTF_LIKE(1, 2);
void shell_write_file(const char *name, const char *text);
/* An array with one value for each line. */
json_t *shell_parse_lines(const char *text);

/* Ends a pipeline: a game's last line as --continue would print it, which no keys have made. */
#define LAST_LINE_AS_RESUMED "tail -n 1 | sed 's/\"played\":\"[^\"]*/\"played\":\"/'"

typedef enum { LINK_PIPES, LINK_TERMINAL } Link;

/* A command that is still running, which tests for Windows cannot have. Begin it with `exec`, so
 * that `id` is the program's own. */
typedef struct {
    pid_t id;
    int input, output;
} Child;

/* On a terminal, standard error goes there too, and nothing is echoed. */
Child child_start(Link link, const char *command);
void child_type(const Child *child, const char *text);
/* Reads up to and including `end`. The test fails if that does not come. */
const char *child_read_until(const Child *child, const char *end);
/* Waits for it to end by itself, and returns its status. */
int child_wait(Child *child);

#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);
