#include "store/levels/level_file.h"

#include "base/text.h"
#include "engine/levels/drawn/header.h"
#include "engine/levels/rooms/room_list.h"
#include "store/levels/share_code.h"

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

static bool load_code(const char *code, size_t length, Bytes *text, Diagnostics *diagnostics) {
    Error error;
    if (share_code_read(code, length, text, &error))
        return true;
    Diagnostic refusal = {.severity = SEVERITY_ERROR};
    text_copy(refusal.message, sizeof refusal.message, error.message);
    ARRAY_PUSH(*diagnostics, refusal);
    return false;
}

/* A level's first line may begin as a code does, and a code's second line as a room does. */
static bool holds_code(const Bytes *text) {
    Scanner whole = scanner_start(text->items, (size_t)text->count);
    Header header;
    Bytes decoded = {0};
    Error told_later;
    bool holds = share_code_begins(text->items, (size_t)text->count) &&
                 (!(header_find(whole, &header) || room_list_detect(whole)) ||
                  share_code_read(text->items, (size_t)text->count, &decoded, &told_later));
    ARRAY_FREE(decoded);
    return holds;
}

static bool load_file(const char *path, Bytes *text, Diagnostics *diagnostics) {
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

bool level_file_is_code(const char *path) {
    return share_code_begins(path, strlen(path)) && !file_exists(path);
}

bool level_file_load(const char *path, Bytes *text, Diagnostics *diagnostics) {
    if (level_file_is_code(path))
        return load_code(path, strlen(path), text, diagnostics);
    if (!load_file(path, text, diagnostics))
        return false;
    if (!holds_code(text))
        return true;
    Bytes code = *text;
    *text = (Bytes){0};
    bool loaded = load_code(code.items, (size_t)code.count, text, diagnostics);
    ARRAY_FREE(code);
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
    const char *name = level_file_is_code(path) ? SHARE_CODE_NAME : path;
    text_copy_plain(line, size, name, strlen(name));
    if (diagnostic->line > 0)
        text_append(line, size, ":%d", diagnostic->line);
    if (diagnostic->line > 0 && diagnostic->column > 0)
        text_append(line, size, ":%d", diagnostic->column);
    text_append(line, size, ": %s: %s", severity_names[diagnostic->severity], diagnostic->message);
}
