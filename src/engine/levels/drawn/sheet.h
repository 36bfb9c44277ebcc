/* A map that was saved from a spreadsheet, with a separator between its cells. */
#pragma once

#include "engine/levels/drawn/header.h"
#include "engine/levels/drawn/remarks.h"

#define SHEET_SEPARATORS "\t,;"

/* Zeroed for a map that was typed as text. */
typedef struct {
    char separator;
    int margin; /* empty columns to the left of the header */
} Sheet;

/* A comma is also Expedition's oil, and a semicolon its web. Where either could be meant, it is a
 * glyph and the report says so. */
Sheet sheet_detect(const Header *header, Legend *legend, Report *report);

/* A line of words without the empty cells and the quotes that a spreadsheet puts round it. */
Scanner sheet_unpad(Scanner line);
/* Splits a line into its cells, less the margin and the empty ones at its end, and a remark. */
Remark sheet_split_line(Sheet sheet, Scanner *line, Legend *legend);
/* What the next cell holds, without blanks or quotes. */
Scanner sheet_take_cell(Sheet sheet, Scanner *row);
