#include "editor/manuscript.h"

#include "base/memory.h"
#include "editor/text/field_writer.h"
#include "editor/text/map_writer.h"
#include "editor/text/patch.h"
#include "editor/text/undo.h"
#include "store/levels/level_file.h"

#include <string.h>

struct Manuscript {
    Reading *reading;
    UndoLog log;
    int revision;
    bool in_gesture, gesture_has_changed;
};

static const char *const new_texts[NEW_KIND_COUNT] = {
    [NEW_PUZZLE] = "map puzzle\n"
                   "---------\n"
                   "|.......|\n"
                   "|.......|\n"
                   "|@.....<|\n"
                   "|.......|\n"
                   "|.......|\n"
                   "---------\n",
    [NEW_EXPEDITION] = "map expedition\n"
                       "--------------\n"
                       "|............|\n"
                       "|............|\n"
                       "|............|\n"
                       "|.@........<.|\n"
                       "|............|\n"
                       "|............|\n"
                       "|............|\n"
                       "--------------\n",
    [NEW_CAVERN] = "map cavern\n"
                   "wwwwwwwwwwwwww\n"
                   "w............w\n"
                   "w............w\n"
                   "w............w\n"
                   "wP...........X\n"
                   "w............w\n"
                   "w............w\n"
                   "w............w\n"
                   "wwwwwwwwwwwwww\n",
};

static Bytes copy_of(const Bytes *text) {
    Bytes copy = {0};
    ARRAY_ASSIGN(copy, *text);
    return copy;
}

static Manuscript *create(Reading *reading) {
    Manuscript *manuscript = memory_zeroed(1, sizeof *manuscript);
    manuscript->reading = reading;
    return manuscript;
}

Manuscript *manuscript_create(NewKind kind) {
    Bytes text = {0};
    Error impossible;
    bytes_add_text(&text, new_texts[kind]);
    return create(reading_create(text, &impossible));
}

/* In the words that --check would use. */
static void explain_refusal(const Bytes *text, const char *name, Error *error) {
    Level level;
    Diagnostics diagnostics = {0};
    if (level_parse(text->items, (size_t)text->count, 1, &level, &diagnostics)) {
        error_set(error, "%s is a room list, and the editor draws only maps; change it as text",
                  name);
        level_free(&level);
    }
    for (int i = diagnostics.count - 1; i >= 0; i--)
        if (diagnostics.items[i].severity == SEVERITY_ERROR)
            level_file_describe(name, &diagnostics.items[i], error->message, sizeof error->message);
    ARRAY_FREE(diagnostics);
}

Manuscript *manuscript_open(const Bytes *text, const char *name, Error *error) {
    Reading *reading = reading_create(copy_of(text), error);
    if (!reading) {
        explain_refusal(text, name, error);
        return NULL;
    }
    const Chart *chart = &reading->chart;
    if (chart->width <= CHART_MAX_SIDE && chart->height <= CHART_MAX_SIDE)
        return create(reading);
    error_set(error, "%s is %d by %d, and the editor takes at most %d by %d; change it as text",
              name, chart->width, chart->height, CHART_MAX_SIDE, CHART_MAX_SIDE);
    reading_destroy(reading);
    return NULL;
}

void manuscript_destroy(Manuscript *manuscript) {
    if (!manuscript)
        return;
    reading_destroy(manuscript->reading);
    undo_free(&manuscript->log);
    free(manuscript);
}

const Bytes *manuscript_text(const Manuscript *manuscript) {
    return &manuscript->reading->text;
}

const Chart *manuscript_chart(const Manuscript *manuscript) {
    return &manuscript->reading->chart;
}

const Level *manuscript_properties(const Manuscript *manuscript) {
    return &manuscript->reading->level;
}

FieldValue manuscript_field(const Manuscript *manuscript, Field field) {
    FieldValue value = {""};
    Setting setting;
    if (field_is_prose(field))
        text_copy(value.text, sizeof value.text, field_prose(field, &manuscript->reading->level));
    else if (reading_property(manuscript->reading, field_names[field], &setting))
        scanner_copy(&setting.value, value.text, sizeof value.text);
    return value;
}

int manuscript_revision(const Manuscript *manuscript) {
    return manuscript->revision;
}

static void replace_reading(Manuscript *manuscript, Reading *reading) {
    reading_destroy(manuscript->reading);
    manuscript->reading = reading;
    manuscript->revision++;
}

/* Takes over `next`, and is false if that is NULL. */
static bool adopt(Manuscript *manuscript, Reading *next) {
    if (!next)
        return false;
    const Bytes *text = manuscript_text(manuscript);
    if (text->count == next->text.count &&
        memcmp(text->items, next->text.items, (size_t)text->count) == 0) {
        reading_destroy(next);
        return true;
    }
    undo_record(&manuscript->log, text, &next->text, manuscript->gesture_has_changed);
    manuscript->gesture_has_changed = manuscript->in_gesture;
    replace_reading(manuscript, next);
    return true;
}

/* NULL unless the reader finds that chart in `text`, with no more guessing than before. */
static Reading *read_back(Bytes text, const Reading *before, const Chart *chart, Error *error) {
    Reading *next = reading_create(text, error);
    if (!next || (chart_equal(&next->chart, chart) && next->guesses <= before->guesses))
        return next;
    reading_destroy(next);
    error_set(error, "a level file cannot hold this");
    return NULL;
}

static Reading *redraw(Reading *reading, const Chart *wanted, Error *error) {
    Chart lettered = chart_copy(wanted);
    Reading *next = read_back(map_write(reading, &lettered), reading, wanted, error);
    chart_free(&lettered);
    return next;
}

static Reading *redraw_as_drawn(const Reading *reading, const Chart *wanted, Error *error) {
    Reading *literal = read_back(map_write_as_drawn(reading), reading, &reading->chart, error);
    Reading *next = literal ? redraw(literal, wanted, error) : NULL;
    reading_destroy(literal);
    return next;
}

bool manuscript_draw(Manuscript *manuscript, Chart *wanted, Error *error) {
    Reading *reading = manuscript->reading;
    bool drawn = chart_equal(wanted, &reading->chart) ||
                 adopt(manuscript, redraw(reading, wanted, error)) ||
                 adopt(manuscript, redraw_as_drawn(reading, wanted, error));
    chart_free(wanted);
    return drawn;
}

static bool set_in_style(Manuscript *manuscript, Field field, const char *value, FieldStyle style,
                         Error *error) {
    const Reading *reading = manuscript->reading;
    Reading *next =
        read_back(field_write(reading, field, value, style), reading, &reading->chart, error);
    if (next && field_is_prose(field) && strcmp(field_prose(field, &next->level), value) != 0) {
        reading_destroy(next);
        return error_set(error, "a level file cannot hold this %s", field_names[field]);
    }
    return adopt(manuscript, next);
}

bool manuscript_set(Manuscript *manuscript, Field field, const char *value, Error *error) {
    FieldValue plain;
    Scanner typed = scanner_start(value, strlen(value));
    scanner_skip_blanks(&typed);
    scanner_trim_end(&typed);
    scanner_copy(&typed, plain.text, sizeof plain.text);
    if (strcmp(plain.text, manuscript_field(manuscript, field).text) == 0)
        return true;
    FieldStyle end = field_is_prose(field) ? STYLE_COUNT : STYLE_USUAL + 1;
    for (FieldStyle style = STYLE_USUAL; style < end; style++)
        if (set_in_style(manuscript, field, plain.text, style, error))
            return true;
    return false;
}

bool manuscript_set_puzzle(Manuscript *manuscript, bool puzzle, Error *error) {
    manuscript_begin_gesture(manuscript);
    bool set = puzzle || manuscript_set(manuscript, FIELD_PAR, "", error);
    const Reading *reading = manuscript->reading;
    set = set && adopt(manuscript, read_back(field_write_kind(reading, puzzle), reading,
                                             &reading->chart, error));
    manuscript_end_gesture(manuscript);
    return set;
}

void manuscript_begin_gesture(Manuscript *manuscript) {
    manuscript->in_gesture = true;
    manuscript->gesture_has_changed = false;
}

void manuscript_end_gesture(Manuscript *manuscript) {
    manuscript->in_gesture = manuscript->gesture_has_changed = false;
}

bool manuscript_can_undo(const Manuscript *manuscript) {
    return manuscript->log.done > 0;
}

bool manuscript_can_redo(const Manuscript *manuscript) {
    return manuscript->log.done < manuscript->log.changes.count;
}

static bool travel(Manuscript *manuscript, bool (*step)(UndoLog *log, Bytes *text)) {
    manuscript_end_gesture(manuscript);
    Bytes text = copy_of(manuscript_text(manuscript));
    if (!step(&manuscript->log, &text)) {
        ARRAY_FREE(text);
        return false;
    }
    Error impossible; /* it has been read before */
    replace_reading(manuscript, reading_create(text, &impossible));
    return true;
}

bool manuscript_undo(Manuscript *manuscript) {
    return travel(manuscript, undo_step_back);
}

bool manuscript_redo(Manuscript *manuscript) {
    return travel(manuscript, undo_step_on);
}
