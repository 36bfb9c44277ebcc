#include "engine/levels/drawn/sheet.h"

#include <string.h>

static bool is_padding(char byte) {
    return character_is_among((uint8_t)byte, " " SHEET_SEPARATORS);
}

static int padding_at_end(Scanner line) {
    if (line.end - line.at > 2 && is_padding(line.end[-3]) && memcmp(line.end - 2, "\"\"", 2) == 0)
        return 2;
    return !scanner_done(&line) && is_padding(line.end[-1]);
}

Scanner sheet_unpad(Scanner line) {
    scanner_skip_among(&line, " " SHEET_SEPARATORS);
    while (padding_at_end(line) > 0)
        line.end -= padding_at_end(line);
    if (line.end - line.at >= 2 && line.at[0] == '"' && line.end[-1] == '"') {
        scanner_take(&line);
        line.end--;
    }
    return line;
}

static bool at_cell_end(Sheet sheet, const Scanner *row) {
    return scanner_done(row) || *row->at == sheet.separator;
}

/* Only one character is ever quoted, so that a bare '"' can still be reeds. */
static bool take_quoted(Sheet sheet, Scanner *row, Scanner *cell) {
    Scanner ahead = *row;
    if (scanner_take(&ahead) != '"')
        return false;
    Scanner inside = ahead;
    uint32_t character = scanner_take(&ahead);
    bool empty = character == '"' && at_cell_end(sheet, &ahead);
    inside.end = empty ? inside.at : ahead.at;
    if (!empty && character == '"' && scanner_take(&ahead) != '"')
        return false;
    if (character == '\t' || (!empty && scanner_take(&ahead) != '"') || !at_cell_end(sheet, &ahead))
        return false;
    *cell = inside;
    *row = ahead;
    return true;
}

Scanner sheet_take_cell(Sheet sheet, Scanner *row) {
    Scanner cell = *row;
    if (!take_quoted(sheet, row, &cell)) {
        while (!at_cell_end(sheet, row))
            scanner_take(row);
        cell.end = row->at;
    }
    scanner_take(row);
    scanner_skip_blanks(&cell);
    scanner_trim_end(&cell);
    return cell;
}

static bool is_crowded(Scanner cell) {
    scanner_take(&cell);
    return !scanner_done(&cell);
}

Remark sheet_split_line(Sheet sheet, Scanner *line, Legend *legend) {
    for (int i = 0; i < sheet.margin && scanner_peek(line) == (uint32_t)sheet.separator; i++)
        scanner_take(line);
    bool searched = false;
    Scanner rest = *line;
    line->end = line->at;
    while (!scanner_done(&rest)) {
        Scanner from_cell = rest;
        Scanner cell = sheet_take_cell(sheet, &rest);
        if (!searched && is_crowded(cell)) {
            searched = true;
            from_cell = sheet_unpad(from_cell);
            Remark remark = remark_find(from_cell, legend);
            if (remark.kind != REMARK_NONE && remark.text.at == from_cell.at) {
                remark.kind = remark.kind == REMARK_DOUBTFUL ? REMARK_SENTENCE : remark.kind;
                return remark;
            }
        }
        if (!scanner_done(&cell))
            line->end = rest.at;
    }
    return (Remark){0};
}

typedef struct {
    int rows, empty, filled, crowded;
    int walls, wall_pairs;
    Place first_row;
} Census;

static Census census_of(Sheet sheet, Scanner text, Legend *legend) {
    Census census = {0};
    for (Scanner row; scanner_next_line(&text, &row);) {
        sheet_split_line(sheet, &row, legend);
        if (!scanner_done(&row) && census.rows++ == 0)
            census.first_row = row.place;
        for (bool after_wall = false; !scanner_done(&row);) {
            Scanner cell = sheet_take_cell(sheet, &row);
            bool wall = character_is_among(scanner_peek(&cell), "-|");
            census.empty += scanner_done(&cell);
            census.crowded += is_crowded(cell);
            census.filled += !scanner_done(&cell) && !is_crowded(cell);
            census.walls += wall;
            census.wall_pairs += wall && after_wall;
            after_wall = wall;
        }
    }
    return census;
}

static bool separates(Sheet sheet, const Header *header, Legend *legend, Report *report) {
    enum { FILLED_FOR_EACH_SLIP = 3 };
    Census census = census_of(sheet, header->below, legend);
    if (census.empty + census.filled + census.crowded == census.rows)
        return false;
    bool padded = sheet.margin > 0 || header->line.end[-1] == sheet.separator;
    if (padded || !legend_knows(legend, (uint32_t)sheet.separator))
        return census.filled >= FILLED_FOR_EACH_SLIP * census.crowded;
    if (header->as_drawn || census.crowded > 0)
        return false;
    bool alternates = census.filled > 2 * census.empty;
    if (census.wall_pairs > 0 || (alternates && census.walls > 0))
        return true;
    if (alternates)
        report_warning(report, census.first_row,
                       "each \"%c\" is read as a cell of the map; if it only stands between cells, "
                       "end the map line with one too",
                       sheet.separator);
    return false;
}

Sheet sheet_detect(const Header *header, Legend *legend, Report *report) {
    Scanner rows = header->below;
    for (const char *separator = SHEET_SEPARATORS; *separator != '\0'; separator++) {
        Sheet sheet = {.separator = *separator};
        while (header->line.at[sheet.margin] == *separator)
            sheet.margin++;
        if (memchr(rows.at, *separator, (size_t)(rows.end - rows.at)) &&
            separates(sheet, header, legend, report))
            return sheet;
    }
    return (Sheet){0};
}
