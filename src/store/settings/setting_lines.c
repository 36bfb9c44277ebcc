#include "store/settings/setting_lines.h"

#include <string.h>

/* After the plain ones: no-break, figure, thin, zero-width, narrow no-break and ideographic. */
static const char *const blanks[] = {" ",      "\t",     "\u00A0", "\u2007",
                                     "\u2009", "\u200B", "\u202F", "\u3000"};

const char *setting_past_blanks(const char *text) {
    for (int i = 0; i < COUNT_OF(blanks);) {
        size_t size = strlen(blanks[i]);
        bool found = strncmp(text, blanks[i], size) == 0;
        text += found ? size : 0;
        i = found ? 0 : i + 1;
    }
    return text;
}

static Span without_blanks_or_comment(Span value) {
    const char *end = value.start + value.length;
    const char *start = value.length > 0 ? setting_past_blanks(value.start) : end;
    if (start >= end)
        return (Span){end, 0};
    const char *closing =
        strchr("\"'", *start) ? memchr(start + 1, *start, (size_t)(end - start - 1)) : NULL;
    const char *last = closing ? closing : value.start;
    while (last < end) {
        const char *next = setting_past_blanks(last);
        if (next >= end || (next > last && strchr(";#", *next)))
            break;
        last = next + 1;
    }
    return (Span){start, last > start ? (size_t)(last - start) : 0};
}

static void tidy(IniLine *line) {
    const char *first = setting_past_blanks(line->whole.start);
    size_t length = strcspn(first, "\r\n");
    if (length == 0 || strchr(";#", *first) || (*first == '[' && memchr(first, ']', length)))
        *line = (IniLine){.whole = line->whole};
    else if (line->name[0] != '\0')
        line->value = without_blanks_or_comment(line->value);
}

bool setting_lines_read(const char *path, IniLines *file, Error *error) {
    if (!ini_lines_read(path, file, error))
        return false;
    for (int i = 0; i < file->lines.count; i++)
        tidy(&file->lines.items[i]);
    return true;
}
