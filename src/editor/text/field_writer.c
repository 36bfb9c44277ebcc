#include "editor/text/field_writer.h"

#include "editor/text/patch.h"

#include <string.h>

/* The "puzzle" of "map puzzle". */
static Scanner kind_in(const Header *header) {
    Scanner rest = header->padded ? sheet_unpad(header->line) : header->line;
    scanner_accept(&rest, "map");
    while (!scanner_done(&rest) && !character_is_letter(scanner_peek(&rest)))
        scanner_take(&rest);
    Scanner kind = rest;
    scanner_accept(&rest, game_kind_name(header->mode, header->puzzle));
    kind.end = rest.at;
    return kind;
}

Bytes field_write_kind(const Reading *reading, bool puzzle) {
    Patch patch = patch_start(&reading->text);
    Scanner kind = kind_in(&reading->header);
    bytes_add_text(patch_replace(&patch, kind.at, kind.end),
                   game_kind_name(reading->header.mode, puzzle));
    return patch_finish(&patch);
}

/* What follows the header's own words: a colon and a title, a comment, or nothing. */
static Scanner tail_of(const Header *header) {
    Scanner tail = {.at = kind_in(header).end, .end = header->line.end};
    scanner_accept(&tail, "as drawn");
    return tail;
}

/* False if the title is to have a line of its own. */
static bool write_header_title(Patch *patch, const Reading *reading, const char *title) {
    const Header *header = &reading->header;
    Scanner tail = tail_of(header);
    Setting own_line;
    if (!scanner_done(&header->title)) {
        bytes_add_text(
            patch_replace(patch, title[0] ? header->title.at : tail.at, header->title.end), title);
    } else if (title[0] && scanner_done(&tail) && !reading_property(reading, "title", &own_line)) {
        Bytes *words = patch_replace(patch, tail.at, tail.end);
        bytes_add_text(words, ": ");
        bytes_add_text(words, title);
    } else {
        return false;
    }
    return title[0] != '\0';
}

static bool is_comment(Scanner line) {
    return character_is_among(scanner_peek(&line), "#;");
}

/* After the last property; or else above all but the file's opening comments. */
static void add_property(Patch *patch, const Reading *reading, const char *line) {
    int last = 0;
    for (int i = 0; i < PROPERTY_COUNT; i++)
        if (reading->properties.line_of[i] > last)
            last = reading->properties.line_of[i];
    if (last > 0) {
        patch_add_line_below(patch, reading->preamble.items[last - 1].at, line);
        return;
    }
    const char *next = reading->header.line.at;
    for (int i = reading->preamble.count - 1; i >= 0; i--)
        if (!scanner_done(&reading->preamble.items[i]) && !is_comment(reading->preamble.items[i]))
            next = reading->preamble.items[i].at;
    patch_add_line_above(patch, next, line);
    patch_add_line_above(patch, next, "");
}

static bool is_quoted(Scanner value) {
    return value.end - value.at >= 2 && character_is_among((uint8_t)*value.at, "\"'") &&
           value.end[-1] == *value.at;
}

static void change_property(Patch *patch, Setting setting, Field field, const char *value) {
    if (field_is_prose(field) && !is_quoted(setting.value)) {
        setting.value.end = setting.line.end;
        setting.comment = NULL;
    }
    if (value[0]) {
        Bytes *words = patch_replace(patch, setting.value.at, setting.value.end);
        bytes_add_text(words, value);
        bytes_add_text(words, setting.comment == setting.value.end ? " " : "");
    } else if (setting.comment) {
        patch_replace(patch, setting.line.at, setting.comment);
    } else {
        patch_remove_line(patch, setting.line.at);
    }
}

static void write_property(Patch *patch, const Reading *reading, Field field, const char *value) {
    char line[2 * LINE_SIZE];
    Setting setting;
    text_format(line, sizeof line, "%s = %s", field_names[field], value);
    if (reading_property(reading, field_names[field], &setting))
        change_property(patch, setting, field, value);
    else if (value[0])
        add_property(patch, reading, line);
}

Bytes field_write(const Reading *reading, Field field, const char *value, FieldStyle style) {
    static const char *const quotes[STYLE_COUNT] = {"", "", "\"", "'"};
    Patch patch = patch_start(&reading->text);
    char quoted[LINE_SIZE + 2];
    const char *quote = value[0] ? quotes[style] : "";
    text_format(quoted, sizeof quoted, "%s%s%s", quote, value, quote);
    if (field != FIELD_TITLE ||
        !write_header_title(&patch, reading, style == STYLE_USUAL ? value : ""))
        write_property(&patch, reading, field, quoted);
    return patch_finish(&patch);
}
