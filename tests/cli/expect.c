#include "cli/expect.h"

#include "base/memory.h"

#include <string.h>

json_t *field(json_t *value, const char *path) {
    while (value && *path) {
        size_t length = strcspn(path, ".");
        if (json_is_array(value)) {
            long index = strtol(path, NULL, 10);
            value = json_array_get(value, index < 0 ? json_array_size(value) - 1 : (size_t)index);
        } else {
            value = json_object_getn(value, path, length);
        }
        path += length + (path[length] == '.');
    }
    return value;
}

static bool matches(json_t *actual, json_t *expected) {
    if (json_is_object(actual) && json_is_object(expected)) {
        const char *key = NULL;
        json_t *part = NULL;
        json_object_foreach(expected, key, part) {
            if (!matches(json_object_get(actual, key), part))
                return false;
        }
        return true;
    }
    if (!json_is_array(actual) || !json_is_array(expected))
        return json_equal(actual, expected);
    for (size_t i = 0; i < json_array_size(expected); i++)
        if (!matches(json_array_get(actual, i), json_array_get(expected, i)))
            return false;
    return json_array_size(actual) == json_array_size(expected);
}

void check_field(json_t *value, const char *path, const char *expected, const char *file,
                 int line) {
    char *text = memory_duplicate(expected, strlen(expected) + 1, 1);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *wanted = json_loads(text, JSON_DECODE_ANY, NULL);
    bool matched = wanted && matches(field(value, path), wanted);
    free(text);
    json_decref(wanted);
    if (matched)
        return;
    char *actual = json_dumps(field(value, path), JSON_ENCODE_ANY);
    print_error("%s is %.900s\n", path, actual ? actual : "absent");
    free(actual);
    _fail(file, line);
}

void assert_refused(const char *command, int status, const char *cause) {
    Outcome outcome = shell("%s", command);
    const char *line_end = strchr(outcome.err, '\n');
    if (outcome.status != status || outcome.out[0] || !strstr(outcome.err, cause) || !line_end ||
        line_end[1])
        fail_msg("`%s` ended with status %d, printed \"%.200s\" and said: %s", command,
                 outcome.status, outcome.out, outcome.err);
}
