#include "store/settings/ini_lines.h"

#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { FILE_MAX_KIB = 64, FILE_MAX_SIZE = FILE_MAX_KIB * 1024 };

static Span line_at(const char *start) {
    size_t length = strcspn(start, "\r\n");
    const char *end = start + length;
    return (Span){start, length + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0)};
}

static bool read_text(const char *path, char *text, Error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return errno == ENOENT || error_set(error, "%s: %s", path, strerror(errno));
    size_t size = fread(text, 1, FILE_MAX_SIZE + 1, stream);
    int cause = ferror(stream) ? errno : 0;
    (void)fclose(stream);
    if (cause != 0)
        return error_set(error, "%s: %s", path, strerror(cause));
    if (size > FILE_MAX_SIZE)
        return error_set(error, "%s: larger than %d KiB", path, FILE_MAX_KIB);
    if (memchr(text, '\0', size))
        return error_set(error, "%s: not UTF-8 text; if it is UTF-16, save it as UTF-8", path);
    return true;
}

bool ini_lines_read(const char *path, IniLines *file, Error *error) {
    *file = (IniLines){.text = memory_zeroed(FILE_MAX_SIZE + 1, 1)};
    if (!read_text(path, file->text, error)) {
        ini_lines_free(file);
        return false;
    }
    for (const char *at = file->text; *at != '\0';) {
        IniLine line = ini_line_parse(line_at(at));
        ARRAY_PUSH(file->lines, line);
        at += line.whole.length;
    }
    return true;
}

void ini_lines_free(IniLines *file) {
    free(file->text);
    file->text = NULL;
    ARRAY_FREE(file->lines);
}
