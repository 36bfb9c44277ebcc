#include "store/levels/level_file.h"

#include "base/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const char *const severity_names[2] = {[SEVERITY_WARNING] = "warning", [SEVERITY_ERROR] = "error"};

static bool refuse_unreadable(Diagnostics *diagnostics, int cause) {
    Diagnostic refusal = {.severity = SEVERITY_ERROR};
    if (cause == EISDIR)
        text_copy(refusal.message, sizeof refusal.message,
                  "this is a folder; name a level file inside it");
    else
        text_format(refusal.message, sizeof refusal.message, "cannot read this level file: %s",
                    strerror(cause));
    ARRAY_PUSH(*diagnostics, refusal);
    return false;
}

bool level_file_load(const char *path, Bytes *text, Diagnostics *diagnostics) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse_unreadable(diagnostics, errno);
    /* One byte past the limit is enough for the parser to refuse even an endless file. */
    ARRAY_RESERVE(*text, LEVEL_MAX_BYTES + 1);
    text->count = (int)fread(text->items, 1, LEVEL_MAX_BYTES + 1, file);
    bool loaded = !ferror(file) || refuse_unreadable(diagnostics, errno);
    (void)fclose(file);
    return loaded;
}

bool level_file_read(const char *path, uint64_t seed, Level *level, Diagnostics *diagnostics) {
    Bytes text = {0};
    bool parsed = level_file_load(path, &text, diagnostics) &&
                  level_parse(text.items, (size_t)text.count, seed, level, diagnostics);
    ARRAY_FREE(text);
    return parsed;
}

void level_file_describe(const char *path, const Diagnostic *diagnostic, char *line, size_t size) {
    text_copy_plain(line, size, path, strlen(path));
    if (diagnostic->line > 0)
        text_append(line, size, ":%d", diagnostic->line);
    if (diagnostic->line > 0 && diagnostic->column > 0)
        text_append(line, size, ":%d", diagnostic->column);
    text_append(line, size, ": %s: %s", severity_names[diagnostic->severity], diagnostic->message);
}
