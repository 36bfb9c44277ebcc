/* The line that announces a drawn map, such as "map cavern" or "map expedition: The Gate". */
#pragma once

#include "engine/levels/report.h"

typedef struct {
    Mode mode;
    bool puzzle;
    bool as_drawn; /* every line below is a row, whatever it looks like */
    bool padded;   /* with a spreadsheet's empty cells */
    Scanner line;
    Scanner title;
    Scanner above, below;
} Header;

/* Finds one that is typed in the usual way. */
bool header_find(Scanner text, Header *header);
/* Finds one among a spreadsheet's separators and quotes. Such a line may also be a room list's
 * title, so try that reading first. */
bool header_find_in_sheet(Scanner text, Header *header);
/* Cuts `below` short at the next header, if there is one. */
bool header_split_floor(Header *header, Header *next);
/* The same with a warning, for what can have only one floor. */
void header_keep_one_floor(Header *header, Report *report);
/* If a line is nearly a header, makes the report say that and nothing else. */
void header_report_near_miss(Scanner text, Report *report);
