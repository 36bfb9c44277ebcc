/* Gathers what is wrong with one level file. A report owns its list until report_deliver. */
#pragma once

#include "base/text.h"
#include "engine/levels/parse.h"
#include "engine/levels/scanner.h"

typedef struct {
    Diagnostics found;
    int errors;   /* listed or not */
    int unlisted; /* warnings past LEVEL_MAX_WARNINGS */
} Report;

/* A piece of the file, short enough to stand in a message. */
typedef struct {
    char text[40];
} Quote;

#define WHOLE_FILE ((Place){0, 0})

Quote report_quote(Scanner piece);
void report_warning(Report *report, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* A warning that the level cannot be won. */
void report_prospect(Report *report, Place place, const char *text);
/* Always false, so that a function can end with `return report_error(...)`. */
bool report_error(Report *report, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void report_forget(Report *report);
/* Adds everything to `diagnostics`: in file order, then what concerns the whole file. */
void report_deliver(Report *report, Diagnostics *diagnostics);
