/* A level that is being edited. Its text is the only truth: each change is written into the text
 * and read back by the level reader, so what the editor shows is what the file will say. */
#pragma once

#include "editor/chart.h"
#include "editor/fields.h"
#include "store/files/file.h"

typedef struct Manuscript Manuscript;

typedef enum { NEW_PUZZLE, NEW_EXPEDITION, NEW_CAVERN, NEW_KIND_COUNT } NewKind;

/* The caller owns each until manuscript_destroy. */

/* A walled room with a hero and a way out. */
Manuscript *manuscript_create(NewKind kind);
/* Copies `text`. NULL if it is not a drawn map, is too large, or has a mistake that only its text
 * can mend; `name` then stands for it in the error. A map that is merely unfinished opens. */
Manuscript *manuscript_open(const Bytes *text, const char *name, Error *error);
void manuscript_destroy(Manuscript *manuscript);

/* These three are good until the next change. */
const Bytes *manuscript_text(const Manuscript *manuscript);
const Chart *manuscript_chart(const Manuscript *manuscript);
/* A level with no map: only its kind, and what its properties say. */
const Level *manuscript_properties(const Manuscript *manuscript);
/* As it is written; empty if it is not set. */
FieldValue manuscript_field(const Manuscript *manuscript, Field field);
/* Rises with each change, undone ones too. */
int manuscript_revision(const Manuscript *manuscript);

/* A change that fails leaves everything as it was. One that changes nothing is not remembered. */

/* `wanted` is a changed copy of the chart, and is freed. */
bool manuscript_draw(Manuscript *manuscript, Chart *wanted, Error *error);
/* An empty value takes the property out. */
bool manuscript_set(Manuscript *manuscript, Field field, const char *value, Error *error);
/* Between a puzzle and an Expedition map. */
bool manuscript_set_puzzle(Manuscript *manuscript, bool puzzle, Error *error);

/* The changes from now until the gesture ends are undone as one. */
void manuscript_begin_gesture(Manuscript *manuscript);
void manuscript_end_gesture(Manuscript *manuscript);

bool manuscript_can_undo(const Manuscript *manuscript);
bool manuscript_can_redo(const Manuscript *manuscript);
/* Each is false if there is nothing to do. */
bool manuscript_undo(Manuscript *manuscript);
bool manuscript_redo(Manuscript *manuscript);
