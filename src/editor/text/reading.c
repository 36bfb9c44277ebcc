#include "editor/text/reading.h"

#include "base/ini_line.h"
#include "base/memory.h"
#include "editor/text/patch.h"
#include "engine/grid/rects.h"
#include "engine/levels/drawn/preamble.h"
#include "engine/levels/rooms/room_list.h"

#include <string.h>

static bool is_text(Scanner text) {
    while (!scanner_done(&text))
        if (scanner_take(&text) == 0)
            return false;
    return true;
}

static bool find_header(Scanner text, Header *header) {
    return header_find(text, header) ||
           (!room_list_detect(text) && header_find_in_sheet(text, header));
}

static bool is_heading(Scanner line, const char *name) {
    return scanner_accept(&line, "[") && scanner_accept(&line, name) && scanner_accept(&line, "]");
}

static void list_preamble(Reading *reading) {
    Scanner text = reading->header.above;
    for (Scanner line; scanner_next_line(&text, &line);) {
        line = reading->header.padded ? sheet_unpad(line) : line;
        scanner_skip_blanks(&line);
        ARRAY_PUSH(reading->preamble, line);
        if (!reading->legend_heading && is_heading(line, "legend"))
            reading->legend_heading = line.at;
        if (!reading->heights_heading && is_heading(line, "heights"))
            reading->heights_heading = line.at;
    }
}

static void place_blank_rows(Reading *reading) {
    Scanner text = text_body(&reading->text);
    Scanner *rows = reading->rows.lines.items;
    for (int y = reading->rows.lines.count - 2; y > 0; y--) {
        if (!scanner_done(&rows[y]))
            continue;
        Scanner line = text_line_above(text, rows[y + 1].at);
        while (line.at > rows[y - 1].end && !text_is_blank(sheet_unpad(line)))
            line = text_line_above(text, line.at);
        rows[y].at = rows[y].end = line.at;
    }
}

static bool chart_row(Reading *reading, int y) {
    Scanner line = reading->rows.lines.items[y];
    for (Point at = {0, y}; !scanner_done(&line); at.x++) {
        uint32_t character = rows_character_in(rows_take_cell(&reading->rows, &line));
        Square *square = chart_square(&reading->chart, at);
        square->meaning = *legend_look_up(&reading->legend, character);
        square->meaning.character = character;
        square->unwritten = false;
        if (square->meaning.thing.layer == GLYPH_UNKNOWN)
            return false;
    }
    return true;
}

static void chart_heights(Reading *reading, Report *report) {
    Chart *chart = &reading->chart;
    if (reading->properties.heights.rows.count == 0)
        return;
    Level terraced = {.grid = grid_create(chart->width, chart->height, TERRAIN_WALL)};
    heights_apply(&reading->properties.heights, &terraced, report);
    FOR_EACH_CELL (at, chart_whole(chart))
        chart_square(chart, at)->height = grid_get(&terraced.grid, at).height;
    level_free(&terraced);
}

static bool read_map(Reading *reading, Report *report) {
    int earlier = report->found.count;
    if (!rows_read(&reading->header, &reading->legend, &reading->rows, report) ||
        reading->rows.lines.count == 0)
        return false;
    reading->guesses = report->found.count - earlier;
    place_blank_rows(reading);
    reading->chart =
        chart_create(reading->header.mode, reading->rows.width, reading->rows.lines.count);
    for (int y = 0; y < reading->chart.height; y++)
        if (!chart_row(reading, y))
            return false;
    chart_heights(reading, report);
    return true;
}

static bool read_all(Reading *reading, Report *report) {
    Header *header = &reading->header;
    Scanner text = text_body(&reading->text);
    if (reading->text.count > LEVEL_MAX_BYTES || !is_text(text) || !find_header(text, header))
        return false;
    reading->level = (Level){.mode = header->mode, .puzzle = header->puzzle};
    reading->legend.mode = header->mode;
    reading->properties = (Properties){
        .level = &reading->level, .report = report, .titled = !scanner_done(&header->title)};
    preamble_read(header, &reading->properties, &reading->legend);
    reading->properties.report = NULL;
    list_preamble(reading);
    header_keep_one_floor(header, report);
    if (!read_map(reading, report))
        return false;
    if (reading->rows.sheet.separator)
        header->title = sheet_unpad(header->title);
    if (!scanner_done(&header->title))
        scanner_copy(&header->title, reading->level.title, sizeof reading->level.title);
    return report->errors == 0;
}

Reading *reading_create(Bytes text, Error *error) {
    Reading *reading = memory_zeroed(1, sizeof *reading);
    reading->text = text;
    ARRAY_RESERVE(reading->text, 1);
    Report report = {0};
    if (!read_all(reading, &report)) {
        reading_destroy(reading);
        reading = NULL;
        error_set(error, "a level file cannot hold this");
    }
    for (int i = report.found.count - 1; i >= 0; i--)
        if (report.found.items[i].severity == SEVERITY_ERROR)
            error_set(error, "%s", report.found.items[i].message);
    ARRAY_FREE(report.found);
    return reading;
}

void reading_destroy(Reading *reading) {
    if (!reading)
        return;
    ARRAY_FREE(reading->text);
    ARRAY_FREE(reading->preamble);
    level_free(&reading->level);
    heights_free(&reading->properties.heights);
    legend_free(&reading->legend);
    rows_free(&reading->rows);
    chart_free(&reading->chart);
    free(reading);
}

/* The INI reader says where a value ends. It is shown another name, as a legend's may be "#". */
static Scanner value_after(Scanner sign) {
    Bytes line = {0};
    bytes_add_text(&line, "x");
    bytes_add_part(&line, sign);
    Span value = ini_line_parse((Span){line.items, (size_t)line.count}).value;
    const char *start = value.start ? sign.at + (value.start - line.items - 1) : sign.end;
    ARRAY_FREE(line);
    return (Scanner){.at = start, .end = start + value.length};
}

Setting reading_setting(const Reading *reading, int number) {
    Scanner line = reading->preamble.items[number - 1];
    Scanner sign = line;
    do
        scanner_take(&sign);
    while (!scanner_done(&sign) && !character_is_among(scanner_peek(&sign), "=:"));
    Setting setting = {line, {.at = line.at, .end = sign.at}, value_after(sign), NULL};
    scanner_trim_end(&setting.name);
    Scanner rest = {.at = setting.value.end, .end = line.end};
    scanner_skip_blanks(&rest);
    setting.comment = scanner_done(&rest) ? NULL : rest.at;
    return setting;
}

bool reading_property(const Reading *reading, const char *name, Setting *setting) {
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        if (reading->properties.line_of[i] == 0)
            continue;
        *setting = reading_setting(reading, reading->properties.line_of[i]);
        char written[32];
        scanner_copy_small(&setting->name, written, sizeof written);
        if (strcmp(written, name) == 0)
            return true;
    }
    return false;
}

const char *reading_after_legend(const Reading *reading) {
    const char *heights = reading->heights_heading, *legend = reading->legend_heading;
    return heights && (!legend || legend < heights) ? heights : reading->header.line.at;
}
