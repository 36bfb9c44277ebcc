/* Edits a manuscript in a line or two, for tests of the editor's model. A step that is refused
 * fails the test. */
#pragma once

#include "editor/manuscript.h"
#include "editor/meanings.h"
#include "editor/strokes.h"
#include "support/check.h"

Bytes bytes_of(const char *text);
/* The caller destroys it. */
Manuscript *scribe_open(const char *text);
/* Good until the next call. */
const char *scribe_text(const Manuscript *manuscript);

/* As a legend has it: "snake, facing east". */
Paint scribe_paint(const char *words);
void scribe_draw(Manuscript *manuscript, Chart *wanted);
void scribe_dab(Manuscript *manuscript, int x, int y, const char *words);
void scribe_move_edge(Manuscript *manuscript, Direction side, bool outward);
void scribe_set(Manuscript *manuscript, Field field, const char *value);

#define assert_text(manuscript, text) assert_string_equal(scribe_text(manuscript), (text))
/* The same, and destroys the manuscript. */
#define assert_ends_as(manuscript, text)                                                           \
    do {                                                                                           \
        assert_text(manuscript, text);                                                             \
        manuscript_destroy(manuscript);                                                            \
    } while (0)
