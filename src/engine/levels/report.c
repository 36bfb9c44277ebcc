#include "engine/levels/report.h"

Quote report_quote(Scanner piece) {
    Quote quote;
    size_t room = sizeof quote.text - sizeof "..";
    scanner_copy(&piece, quote.text, room);
    if ((size_t)(piece.end - piece.at) >= room)
        text_append(quote.text, sizeof quote.text, "...");
    return quote;
}

static bool comes_before(const Diagnostic *a, const Diagnostic *b) {
    if (a->line == 0 || b->line == 0)
        return a->line != 0;
    return a->line != b->line ? a->line < b->line : a->column < b->column;
}

PRINTF_LIKE(4, 0)
static void insert(Report *report, Severity severity, Place place, const char *format,
                   va_list arguments) {
    Diagnostic added = {.line = place.line, .column = place.column, .severity = severity};
    text_append_list(added.message, sizeof added.message, format, arguments);
    ARRAY_PUSH(report->found, added);
    Diagnostic *found = report->found.items;
    int index = report->found.count - 1;
    for (; index > 0 && comes_before(&added, &found[index - 1]); index--)
        found[index] = found[index - 1];
    found[index] = added;
}

void report_warning(Report *report, Place place, const char *format, ...) {
    if (place.line > 0 && report->found.count >= LEVEL_MAX_WARNINGS) {
        report->unlisted++;
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    insert(report, SEVERITY_WARNING, place, format, arguments);
    va_end(arguments);
}

void report_prospect(Report *report, Place place, const char *text) {
    int index = report->found.count;
    report_warning(report, place, "%s", text);
    if (index < report->found.count)
        report->found.items[index].of_prospect = true;
}

bool report_error(Report *report, Place place, const char *format, ...) {
    if (++report->errors > LEVEL_MAX_ERRORS && place.line > 0)
        return false;
    va_list arguments;
    va_start(arguments, format);
    insert(report, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
    return false;
}

void report_forget(Report *report) {
    report->found.count = 0;
    report->errors = report->unlisted = 0;
}

void report_deliver(Report *report, Diagnostics *diagnostics) {
    if (report->errors > LEVEL_MAX_ERRORS)
        report_error(report, WHOLE_FILE, "only the first %d of %d errors are listed",
                     LEVEL_MAX_ERRORS, report->errors);
    if (report->unlisted > 0)
        report_warning(report, WHOLE_FILE, "%d more %s not listed", report->unlisted,
                       report->unlisted == 1 ? "warning is" : "warnings are");
    for (int i = 0; i < report->found.count; i++)
        ARRAY_PUSH(*diagnostics, report->found.items[i]);
    ARRAY_FREE(report->found);
}
