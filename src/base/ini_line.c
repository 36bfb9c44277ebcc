#include "base/ini_line.h"

#include "base/text.h"

#include <ini.h>
#include <string.h>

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

IniLine ini_line_parse(Span whole) {
    IniLine line = {.whole = whole};
    const char *start = whole.start;
    const char *end = start + whole.length;
    size_t mark = strlen(byte_order_mark);
    if (whole.length >= mark && memcmp(start, byte_order_mark, mark) == 0)
        start += mark;
    while (start < end && is_blank(*start))
        start++;
    while (start < end && (end[-1] == '\r' || end[-1] == '\n'))
        end--;
    LineParse parse = {.line = &line, .text = {start, (size_t)(end - start)}};
    line.broken = ini_parse_stream(give_line, &parse, take_entry, &parse) != 0;
    return line;
}

Span ini_line_unquoted_value(const IniLine *line) {
    Span value = line->value;
    if (value.length >= 2 && is_quote(value.start[0]) &&
        value.start[value.length - 1] == value.start[0])
        return (Span){value.start + 1, value.length - 2};
    return value;
}

void ini_line_copy_value(const IniLine *line, char *buffer, size_t size) {
    Span value = ini_line_unquoted_value(line);
    text_format(buffer, size, "%.*s", (int)value.length, value.start);
}
