#include "editor/scribe.h"

#include "engine/levels/drawn/legend_entry.h"

#include <string.h>

Bytes bytes_of(const char *text) {
    Bytes bytes = {0};
    bytes_append(&bytes, text, strlen(text));
    return bytes;
}

Manuscript *scribe_open(const char *text) {
    Bytes bytes = bytes_of(text);
    Error error;
    Manuscript *manuscript = manuscript_open(&bytes, "level", &error);
    ARRAY_FREE(bytes);
    if (!manuscript)
        fail_msg("%s, in:\n%s", error.message, text);
    return manuscript;
}

const char *scribe_text(const Manuscript *manuscript) {
    static char copy[1 << 16];
    const Bytes *text = manuscript_text(manuscript);
    text_format(copy, sizeof copy, "%.*s", text->count, text->items);
    return copy;
}

Paint scribe_paint(const char *words) {
    Legend legend = {.mode = MODE_EXPEDITION};
    Report report = {0};
    Scanner value = scanner_start(words, strlen(words));
    legend_entry_read(&legend, '1', value.place, value, &report);
    assert_int_equal(report.errors, 0);
    ARRAY_FREE(report.found);
    Paint paint = {.meaning = *legend_look_up(&legend, '1')};
    paint.meaning.character = 0;
    return paint;
}

void scribe_draw(Manuscript *manuscript, Chart *wanted) {
    Error error;
    if (!manuscript_draw(manuscript, wanted, &error))
        fail_msg("%s, in:\n%s", error.message, scribe_text(manuscript));
}

void scribe_dab(Manuscript *manuscript, int x, int y, const char *words) {
    Chart wanted = chart_copy(manuscript_chart(manuscript));
    stroke_line(&wanted, scribe_paint(words), (Point){x, y}, (Point){x, y});
    scribe_draw(manuscript, &wanted);
}

void scribe_move_edge(Manuscript *manuscript, Direction side, bool outward) {
    Chart wanted = chart_copy(manuscript_chart(manuscript));
    assert_true(chart_move_edge(&wanted, side, outward));
    scribe_draw(manuscript, &wanted);
}

void scribe_set(Manuscript *manuscript, Field field, const char *value) {
    Error error;
    if (!manuscript_set(manuscript, field, value, &error))
        fail_msg("%s = %s: %s, in:\n%s", field_names[field], value, error.message,
                 scribe_text(manuscript));
}
