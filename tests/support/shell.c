#include "support/shell.h"

#include "base/array.h"
#include "support/check.h"
#include "support/host.h"
#include "system/path.h"

#include <stdio.h>
#include <string.h>

static const char *folder;
static ARRAY(char *) kept_texts;
static json_t *kept_values;

int shell_set_up(void **state) {
    (void)state;
    kept_values = json_array();
    folder = host_make_folder();
    return folder ? 0 : -1;
}

int shell_tear_down(void **state) {
    (void)state;
    bool removed = host_remove_folder();
    for (int i = 0; i < kept_texts.count; i++)
        free(kept_texts.items[i]);
    ARRAY_FREE(kept_texts);
    json_decref(kept_values);
    return removed ? 0 : -1;
}

char *shell_keep(char *text) {
    ARRAY_PUSH(kept_texts, text);
    return text;
}

PRINTF_LIKE(1, 0) static Outcome run_command(const char *format, va_list arguments) {
    char command[PATH_SIZE] = "";
    text_append_list(command, sizeof command, format, arguments);
    return host_run(command);
}

Outcome shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Outcome outcome = run_command(format, arguments);
    va_end(arguments);
    return outcome;
}

const char *shell_output(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Outcome outcome = run_command(format, arguments);
    va_end(arguments);
    if (outcome.status != 0 || outcome.err[0])
        fail_msg("`%s` ended with status %d: %s", format, outcome.status, outcome.err);
    return outcome.out;
}

void shell_write_file(const char *name, const char *text) {
    FILE *file = fopen(path_format("%s/%s", folder, name).text, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

json_t *shell_parse_lines(const char *text) {
    json_t *lines = json_array();
    json_array_append_new(kept_values, lines);
    for (const char *end = NULL; (end = strchr(text, '\n')); text = end + 1) {
        json_error_t error;
        json_t *line = json_loadb(text, (size_t)(end - text), JSON_REJECT_DUPLICATES, &error);
        if (json_array_append_new(lines, line) != 0)
            fail_msg("%s in: %.200s", error.text, text);
    }
    assert_string_equal(text, "");
    return lines;
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (strstr(text, part))
        return;
    print_error("\"%s\" is not in: %.800s\n", part, text);
    _fail(file, line);
}
