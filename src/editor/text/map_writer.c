#include "editor/text/map_writer.h"

#include "editor/text/legend_writer.h"
#include "engine/grid/rects.h"

#include <string.h>

static int written_length(const Chart *chart, int y) {
    int length = chart->width;
    while (length > 0 && chart_square(chart, (Point){length - 1, y})->unwritten)
        length--;
    return length;
}

static void write_out(Chart *chart, int y, int length) {
    for (int x = 0; x < length; x++)
        chart_square(chart, (Point){x, y})->unwritten = false;
}

/* A row may stop short, but one must give the width, and only one in the middle may be blank. */
static void settle_lengths(Chart *chart) {
    int longest = 0;
    for (int y = 0; y < chart->height; y++) {
        int length = written_length(chart, y);
        bool may_be_blank = y > 0 && y < chart->height - 1 && chart->origins.items[y] != NEW_ROW;
        if (length == 0 && !may_be_blank)
            length = chart->width;
        write_out(chart, y, length);
        longest = max_of(longest, length);
    }
    if (longest < chart->width)
        write_out(chart, 0, chart->width);
}

static void add_cell(Bytes *words, uint32_t character, char separator) {
    bool quoted = separator && (character == '"' || character == (uint32_t)separator);
    bytes_add_text(words, quoted ? "\"" : "");
    bytes_add_text(words, quoted && character == '"' ? "\"" : "");
    if (!separator || character != ' ')
        bytes_add_character(words, character);
    bytes_add_text(words, quoted ? "\"" : "");
}

/* Each returns a row as a string, for the caller to free. */
typedef Bytes SpellRow(const Chart *chart, int y, char separator);

static Bytes spell_cells(const Chart *chart, int y, char separator) {
    Bytes words = {0};
    int length = written_length(chart, y);
    for (int x = 0; x < length; x++) {
        if (separator && x > 0)
            ARRAY_PUSH(words, separator);
        add_cell(&words, chart_meaning(chart, (Point){x, y}).character, separator);
    }
    ARRAY_PUSH(words, '\0');
    return words;
}

static Bytes spell_heights(const Chart *chart, int y, char separator) {
    (void)separator;
    Bytes words = {0};
    for (int x = 0; x < chart->width; x++)
        ARRAY_PUSH(words, (char)('0' + chart_square(chart, (Point){x, y})->height));
    ARRAY_PUSH(words, '\0');
    return words;
}

/* Lines that each stand for a row of the map: its cells, or its heights. */
typedef struct {
    const Chart *before, *after;
    const Scanner *lines; /* one for each of the first rows of `before` */
    int line_count;
    SpellRow *spell;
    Sheet sheet;
} Block;

static void add_margin(Bytes *words, Sheet sheet) {
    for (int i = 0; i < sheet.margin; i++)
        ARRAY_PUSH(*words, sheet.separator);
}

static void change_line(Patch *patch, const Block *block, int origin, const char *row) {
    Scanner line = block->lines[origin];
    char separator = block->sheet.separator;
    Bytes before = block->spell(block->before, origin, separator);
    if (strcmp(before.items, row) != 0) {
        bool was_blank = scanner_done(&line);
        line = was_blank ? text_line_at(patch->text, line.at) : line;
        if (!was_blank && separator && line.end[-1] == separator)
            line.end--;
        Bytes *words = patch_replace(patch, line.at, line.end);
        if (was_blank)
            add_margin(words, block->sheet);
        bytes_add_text(words, row);
    }
    ARRAY_FREE(before);
}

static void add_line(Patch *patch, const Block *block, int last_kept, const char *row) {
    Bytes words = {0};
    add_margin(&words, block->sheet);
    bytes_append(&words, row, strlen(row) + 1);
    if (last_kept < 0)
        patch_add_line_above(patch, block->lines[0].at, words.items);
    else
        patch_add_line_below(patch, block->lines[last_kept].at, words.items);
    ARRAY_FREE(words);
}

/* What follows a row on its line. */
static Scanner remark_after(Scanner text, Scanner row) {
    Scanner remark = sheet_unpad((Scanner){.at = row.end, .end = text_line_at(text, row.at).end});
    scanner_skip_blanks(&remark);
    return remark;
}

static void remove_lines(Patch *patch, const Block *block, int first, int end) {
    for (int i = first; i < end; i++) {
        Scanner remark = remark_after(patch->text, block->lines[i]);
        if (scanner_done(&remark))
            patch_remove_line(patch, block->lines[i].at);
        else
            patch_replace(patch, block->lines[i].at, remark.at);
    }
}

static void write_block(Patch *patch, const Block *block) {
    int last_kept = -1;
    for (int y = 0; y < block->after->height; y++) {
        int origin = block->after->origins.items[y];
        Bytes row = block->spell(block->after, y, block->sheet.separator);
        if (origin == NEW_ROW || origin >= block->line_count) {
            add_line(patch, block, last_kept, row.items);
        } else {
            remove_lines(patch, block, last_kept + 1, origin);
            change_line(patch, block, origin, row.items);
            last_kept = origin;
        }
        ARRAY_FREE(row);
    }
    remove_lines(patch, block, last_kept + 1, block->line_count);
}

static void add_heights(Patch *patch, const Reading *reading, const Chart *wanted) {
    const char *header = reading->header.line.at;
    if (!text_is_blank(text_line_above(patch->text, header)))
        patch_add_line_above(patch, header, "");
    patch_add_line_above(patch, header, "[heights]");
    for (int y = 0; y < wanted->height; y++) {
        Bytes row = spell_heights(wanted, y, 0);
        patch_add_line_above(patch, header, row.items);
        ARRAY_FREE(row);
    }
    patch_add_line_above(patch, header, "");
}

static void remove_heights(Patch *patch, const Reading *reading, const Block *block) {
    int count = reading->properties.heights.rows.count;
    remove_lines(patch, block, 0, count);
    patch_remove_heading(patch, reading->heights_heading, reading->header.line.at);
}

static void write_heights(Patch *patch, const Reading *reading, const Chart *wanted) {
    const Heights *heights = &reading->properties.heights;
    Block block = {&reading->chart,     wanted,
                   heights->rows.items, min_of(heights->rows.count, reading->chart.height),
                   spell_heights,       {0}};
    if (block.line_count == 0 && chart_has_heights(wanted))
        add_heights(patch, reading, wanted);
    else if (chart_has_heights(&reading->chart) && !chart_has_heights(wanted))
        remove_heights(patch, reading, &block);
    else if (block.line_count > 0)
        write_block(patch, &block);
}

Bytes map_write(Reading *reading, Chart *wanted) {
    Patch patch = patch_start(&reading->text);
    const Rows *rows = &reading->rows;
    settle_lengths(wanted);
    legend_write(&patch, reading, wanted);
    write_heights(&patch, reading, wanted);
    write_block(&patch, &(Block){&reading->chart, wanted, rows->lines.items, rows->lines.count,
                                 spell_cells, rows->sheet});
    return patch_finish(&patch);
}

static void add_comment(Patch *patch, Scanner remark) {
    remark = sheet_unpad(remark);
    if (text_is_blank(remark))
        return;
    Bytes *words = patch_replace(patch, patch->text.at, patch->text.at);
    bytes_add_text(words, *remark.at == '#' ? "" : "# ");
    bytes_add_part(words, remark);
    bytes_add_text(words, patch->line_end);
}

static void lift_remarks(Patch *patch, const Reading *reading) {
    const Rows *rows = &reading->rows;
    Scanner text = {.at = reading->header.below.at, .end = patch->text.end};
    int y = 0;
    for (Scanner line; scanner_next_line(&text, &line);) {
        bool is_row = y < rows->lines.count && rows->lines.items[y].at <= line.end;
        add_comment(patch, is_row ? remark_after(patch->text, rows->lines.items[y++]) : line);
    }
}

static void unpad_preamble(Patch *patch, const Reading *reading) {
    for (int i = 0; i < reading->preamble.count && reading->header.padded; i++) {
        Scanner words = reading->preamble.items[i];
        Scanner line = text_line_at(patch->text, words.at);
        bytes_add_part(patch_replace(patch, line.at, line.end), words);
    }
}

Bytes map_write_as_drawn(const Reading *reading) {
    const Header *header = &reading->header;
    Patch patch = patch_start(&reading->text);
    const char *comment =
        memchr(header->line.at, '#', (size_t)(header->line.end - header->line.at));
    if (comment && scanner_done(&header->title))
        add_comment(&patch, (Scanner){.at = comment, .end = header->line.end});
    lift_remarks(&patch, reading);
    unpad_preamble(&patch, reading);

    Bytes *words = patch_replace(&patch, header->line.at, patch.text.end);
    bytes_add_text(words, "map ");
    bytes_add_text(words, game_kind_name(header->mode, header->puzzle));
    bytes_add_text(words, scanner_done(&header->title) ? " as drawn" : " as drawn: ");
    bytes_add_part(words, header->title);
    bytes_add_text(words, patch.line_end);
    for (int y = 0; y < reading->chart.height; y++) {
        Bytes row = spell_cells(&reading->chart, y, 0);
        bytes_add_text(words, row.items);
        bytes_add_text(words, patch.line_end);
        ARRAY_FREE(row);
    }
    return patch_finish(&patch);
}
