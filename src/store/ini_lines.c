#include "store/ini_lines.h"

#include "base/memory.h"

#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>

enum { FILE_MAX_KIB = 64, FILE_MAX_SIZE = FILE_MAX_KIB * 1024 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

/* inih gets one line at a time, because it reports only a file's first bad line and joins an
 * indented line to the one above. It cuts long lines too, so it is asked only where the value
 * starts. */
typedef struct {
    IniLine *line;
    Span text;        /* the line without its end */
    const char *copy; /* inih's, once it has asked for it */
} LineParse;

static char *give_line(char *buffer, int size, void *stream) {
    LineParse *parse = stream;
    if (parse->copy)
        return NULL;
    text_format(buffer, (size_t)size, "%.*s", (int)parse->text.length, parse->text.start);
    parse->copy = buffer;
    return buffer;
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static bool is_quote(char character) {
    return character == '"' || character == '\'';
}

static Span value_between(const char *start, const char *end) {
    const char *closing = start < end && is_quote(*start)
                              ? memchr(start + 1, *start, (size_t)(end - start - 1))
                              : NULL;
    const char *last = closing ? closing : start;
    for (const char *at = last; at < end; at++) {
        if ((*at == ';' || *at == '#') && is_blank(at[-1]))
            break;
        if (!is_blank(*at))
            last = at + 1;
    }
    return (Span){start, (size_t)(last - start)};
}

static int take_entry(void *user, const char *section, const char *name, const char *value) {
    (void)section;
    LineParse *parse = user;
    text_copy_plain(parse->line->name, sizeof parse->line->name, name, strlen(name));
    parse->line->value = value_between(parse->text.start + (value - parse->copy),
                                       parse->text.start + parse->text.length);
    return name[0] != '\0';
}

static IniLine parse_line(const char *start) {
    Span text = {start, strcspn(start, "\r\n")};
    const char *end = start + text.length;
    IniLine line = {
        .whole = {start, text.length + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0)}};
    size_t mark = strlen(byte_order_mark);
    size_t skipped = strncmp(start, byte_order_mark, mark) == 0 ? mark : 0;
    skipped += strspn(start + skipped, " \t");
    LineParse parse = {.line = &line, .text = {start + skipped, text.length - skipped}};
    line.broken = ini_parse_stream(give_line, &parse, take_entry, &parse) != 0;
    return line;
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
        IniLine line = parse_line(at);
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

void ini_line_copy_value(const IniLine *line, char *buffer, size_t size) {
    Span value = line->value;
    if (value.length >= 2 && is_quote(value.start[0]) &&
        value.start[value.length - 1] == value.start[0])
        value = (Span){value.start + 1, value.length - 2};
    text_format(buffer, size, "%.*s", (int)value.length, value.start);
}
