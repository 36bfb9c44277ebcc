/* The rows of a drawn map, sorted out from the blank lines and remarks under its header. They
 * borrow the text, and own their array until rows_free. */
#pragma once

#include "engine/levels/drawn/sheet.h"

enum { DRAWN_MAP_MAX_SIDE = 1000 };

typedef struct {
    ARRAY(Scanner) lines; /* one for each row, from the top; the first and last are not empty */
    int width;
    Sheet sheet;
} Rows;

/* `rows` comes zeroed, and must be freed even if this fails. */
bool rows_read(const Header *header, Legend *legend, Rows *rows, Report *report);
void rows_free(Rows *rows);

/* Takes the next cell from a copy of one of the lines. Only a spreadsheet's can hold more than one
 * character, or none. */
Scanner rows_take_cell(const Rows *rows, Scanner *line);
/* A space for an empty cell, and 0 for one that holds too much. */
uint32_t rows_character_in(Scanner cell);
Place rows_place_of(const Rows *rows, Point at);
