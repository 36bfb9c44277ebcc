#include "engine/levels/drawn/rows.h"

#include "base/number.h"

typedef struct {
    Rows *rows;
    Report *report;
    bool as_drawn;
    int blank_lines; /* since the last row */
    Place first_blank;
    Scanner inserted; /* a comment since the last row, which may prove to lie inside the map */
} Sorter;

Scanner rows_take_cell(const Rows *rows, Scanner *line) {
    if (rows->sheet.separator)
        return sheet_take_cell(rows->sheet, line);
    Scanner cell = *line;
    scanner_take(line);
    cell.end = line->at;
    return cell;
}

uint32_t rows_character_in(Scanner cell) {
    uint32_t character = scanner_done(&cell) ? ' ' : scanner_take(&cell);
    return scanner_done(&cell) ? character : 0;
}

Place rows_place_of(const Rows *rows, Point at) {
    Scanner line = rows->lines.items[at.y];
    for (int x = 0; x < at.x; x++)
        rows_take_cell(rows, &line);
    return line.place;
}

static void warn_left_out(Report *report, Scanner words) {
    report_warning(report, words.place,
                   "\"%s\" reads as words, not glyphs; left out. Notes belong above the map line, "
                   "after a #",
                   report_quote(words).text);
}

static bool add_row(Sorter *sorter, Scanner line) {
    Rows *rows = sorter->rows;
    int gap = rows->lines.count > 0 ? sorter->blank_lines : 0;
    if (rows->lines.count + gap >= DRAWN_MAP_MAX_SIDE)
        return report_error(sorter->report, line.place, "a map may have at most %d rows",
                            DRAWN_MAP_MAX_SIDE);
    int width = 0;
    for (Scanner rest = line; !scanner_done(&rest); rows_take_cell(rows, &rest))
        if (++width > DRAWN_MAP_MAX_SIDE)
            return report_error(sorter->report, rest.place, "a map may have at most %d columns",
                                DRAWN_MAP_MAX_SIDE);
    if (rows->lines.count > 0 && !scanner_done(&sorter->inserted))
        warn_left_out(sorter->report, sorter->inserted);
    if (gap > 0 && !sorter->as_drawn)
        report_warning(sorter->report, sorter->first_blank,
                       "a blank line inside the map is drawn as a row of wall");
    for (int i = 0; i < gap; i++)
        ARRAY_PUSH(rows->lines, (Scanner){line.at, line.at, line.place});
    ARRAY_PUSH(rows->lines, line);
    rows->width = max_of(rows->width, width);
    sorter->blank_lines = 0;
    sorter->inserted = (Scanner){0};
    return true;
}

/* Leaves only the row, if any, in `line`. */
static Remark split_line(const Header *header, Sheet sheet, Scanner *line, Legend *legend) {
    if (sheet.separator)
        return sheet_split_line(sheet, line, legend);
    Remark remark = header->as_drawn ? (Remark){0} : remark_find(*line, legend);
    if (remark_is_sure(remark)) {
        line->end = remark.text.at;
        scanner_trim_end(line);
    }
    return remark;
}

static void report_remark(Sorter *sorter, Remark remark) {
    if (remark.kind == REMARK_DOUBTFUL)
        report_warning(sorter->report, remark.text.place,
                       "\"%s\" looks like a word, but is drawn as glyphs; if it is a note, put it "
                       "above the map line, after a #",
                       report_quote(remark.text).text);
    else if (remark.kind == REMARK_SENTENCE)
        warn_left_out(sorter->report, remark.text);
    else if (remark.kind == REMARK_PROPERTY)
        report_warning(sorter->report, remark.text.place,
                       "\"%s\" belongs above the map line; left out",
                       report_quote(remark.text).text);
}

bool rows_read(const Header *header, Legend *legend, Rows *rows, Report *report) {
    Sorter sorter = {.rows = rows, .report = report, .as_drawn = header->as_drawn};
    rows->sheet = sheet_detect(header, legend, report);
    Scanner text = header->below;
    for (Scanner line; scanner_next_line(&text, &line);) {
        Remark remark = split_line(header, rows->sheet, &line, legend);
        report_remark(&sorter, remark);
        if (!scanner_done(&line)) {
            if (!add_row(&sorter, line))
                return false;
        } else if (remark.kind == REMARK_COMMENT) {
            sorter.inserted = remark.text;
        } else if (remark.kind == REMARK_NONE && sorter.blank_lines++ == 0) {
            sorter.first_blank = (Place){line.place.line, 1};
        }
    }
    return true;
}

void rows_free(Rows *rows) {
    ARRAY_FREE(rows->lines);
}
