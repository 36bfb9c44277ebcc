#include "engine/levels/drawn/preamble.h"

#include "base/ini_line.h"
#include "base/memory.h"
#include "engine/levels/drawn/legend_entry.h"
#include "engine/levels/drawn/sheet.h"

#include <string.h>

typedef struct {
    Properties *properties;
    Legend *legend;
    Report *report;
    bool in_legend, in_heights;
} Preamble;

/* A legend may give a meaning to INI's own marks, as in "# = wall". */
static bool assigns_to_mark(const Preamble *preamble, Scanner line) {
    return character_is_among(scanner_take(&line), preamble->in_legend ? "=:[#;" : "=:[") &&
           scanner_accept(&line, "=") && !scanner_accept(&line, "=");
}

/* inih is given a copy, in which spaces stand in for every kind of blank, and a letter may stand in
 * for a mark. The spans point into `line`. */
static IniLine parse_ini(Scanner line, bool masked) {
    size_t length = (size_t)(line.end - line.at);
    char *copy = memory_duplicate(line.at, length, 1);
    for (Scanner rest = line; !scanner_done(&rest);) {
        const char *start = rest.at;
        if (character_is_blank(scanner_take(&rest)))
            memset(copy + (start - line.at), ' ', (size_t)(rest.at - start));
    }
    if (masked)
        copy[0] = 'x';
    IniLine ini = ini_line_parse((Span){copy, length});
    ini.whole.start = line.at;
    ini.value.start = ini.value.start ? line.at + (ini.value.start - copy) : line.end;
    free(copy);
    return ini;
}

static Scanner trimmed(Scanner text) {
    scanner_skip_blanks(&text);
    scanner_trim_end(&text);
    return text;
}

static Assignment assignment_in(Scanner line, const IniLine *ini) {
    Span value = ini_line_unquoted_value(ini);
    Scanner sign = line;
    do
        scanner_take(&sign);
    while (!scanner_done(&sign) && !character_is_among(scanner_peek(&sign), "=:"));
    Assignment assignment = {
        .name = trimmed(scanner_part(line, line.at, sign.at)),
        .value = trimmed(scanner_part(line, value.start, value.start + value.length))};
    scanner_take(&sign);
    assignment.prose = value.length < ini->value.length ? assignment.value : trimmed(sign);
    return assignment;
}

/* The character that a name stands for, if it is a legend's: 1, "1", or the word space. */
static uint32_t character_named(Scanner name) {
    if (scanner_accept(&name, "space"))
        return scanner_done(&name) ? ' ' : 0;
    uint32_t first = scanner_take(&name);
    if (scanner_done(&name))
        return first;
    uint32_t quoted = scanner_take(&name);
    return character_is_among(first, "\"'") && scanner_take(&name) == first && scanner_done(&name)
               ? quoted
               : 0;
}

static bool is_like_property(Scanner name) {
    enum { SHORTEST_NAME = 3 };
    return character_is_letter(scanner_peek(&name)) && name.end - name.at >= SHORTEST_NAME;
}

static void read_assignment(Preamble *preamble, const Assignment *assignment) {
    Scanner name = assignment->name;
    uint32_t character = character_named(name);
    if (character != 0)
        legend_entry_read(preamble->legend, character, name.place, assignment->value,
                          preamble->report);
    else if (preamble->in_legend && !is_like_property(name))
        report_error(preamble->report, name.place,
                     "a legend's entry begins with one character, as in \"1 = snake\", not \"%s\"",
                     report_quote(name).text);
    else
        properties_set(preamble->properties, assignment);
}

static bool begins_section(Scanner line, const char *name) {
    return scanner_accept(&line, "[") && scanner_accept(&line, name) && scanner_accept(&line, "]");
}

static void read_section(Preamble *preamble, Scanner line) {
    bool has_heights = preamble->legend->mode != MODE_CAVERN;
    preamble->in_legend = begins_section(line, "legend");
    preamble->in_heights = has_heights && begins_section(line, "heights");
    if (!preamble->in_legend && !preamble->in_heights)
        report_warning(preamble->report, line.place,
                       "the only %s; \"%s\" is left out, but not the lines under it",
                       has_heights ? "sections are [legend] and [heights]" : "section is [legend]",
                       report_quote(line).text);
}

/* A legend's entry may begin with a digit too. */
static bool is_row_of_heights(const Preamble *preamble, Scanner line) {
    size_t length = (size_t)(line.end - line.at);
    return preamble->in_heights && character_is_digit(scanner_peek(&line)) &&
           !memchr(line.at, '=', length) && !memchr(line.at, ':', length);
}

static Scanner before_comment(Scanner line) {
    const char *mark = memchr(line.at, '#', (size_t)(line.end - line.at));
    return mark ? trimmed(scanner_part(line, line.at, mark)) : line;
}

static void read_line(Preamble *preamble, Scanner line) {
    IniLine ini = parse_ini(line, assigns_to_mark(preamble, line));
    if (ini.broken) {
        report_warning(preamble->report, line.place,
                       "\"%s\" is not a line such as \"food = 9\"; left out. Begin a note with #",
                       report_quote(line).text);
    } else if (ini.name[0] != '\0') {
        Assignment assignment = assignment_in(line, &ini);
        read_assignment(preamble, &assignment);
    } else if (scanner_peek(&line) == '[') {
        read_section(preamble, line);
    }
}

void preamble_read(const Header *header, Properties *properties, Legend *legend) {
    Preamble preamble = {.properties = properties, .legend = legend, .report = properties->report};
    Scanner text = header->above;
    for (Scanner line; scanner_next_line(&text, &line);) {
        line = trimmed(header->padded ? sheet_unpad(line) : line);
        if (is_row_of_heights(&preamble, before_comment(line)))
            ARRAY_PUSH(properties->heights.rows, before_comment(line));
        else if (!scanner_done(&line))
            read_line(&preamble, line);
    }
}
