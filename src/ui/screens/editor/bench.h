/* The state of the editor's screen, which its parts and its dialogs share. */
#pragma once

#include "editor/assessment.h"
#include "editor/sketch.h"
#include "editor/work.h"
#include "ui/screens/editor/tray.h"
#include "ui/screens/editor/viewport.h"
#include "ui/shell/swipe.h"

/* Of a dialog that stands over the tray, so that its effect on the map can be seen. */
enum { SIDE_DIALOG_WIDTH = 236 };

typedef enum {
    TOOL_PAINT,
    TOOL_RECTANGLE,
    TOOL_OUTLINE,
    TOOL_FILL,
    TOOL_ERASE,
    TOOL_PICK,
    TOOL_MOVE,
    TOOL_DETAILS,
    TOOL_COUNT
} Tool;

/* What the button or key that is down is doing to the map. */
typedef enum { HOLD_NONE, HOLD_TOOL, HOLD_ERASER } Hold;

typedef struct {
    Rect area;
    int order; /* an Order */
} OrderButton;

/* The last drag of one finger on the map. */
typedef struct {
    bool draws; /* or else it moves the picture */
    uint32_t began_at;
    int changes_before;
} FingerStroke;

typedef struct {
    Work work;
    int changes; /* counts those to the manuscript */
    int screens_beneath;

    Sketch sketch; /* read it through bench_sketch */
    bool sketched;
    Assessment assessment;
    uint32_t assess_at; /* if it has not begun */
    bool assessed;      /* there is nothing more to wait for */
    bool draft_failed;  /* and the player has been told */

    Tool tool;
    Point cursor;
    bool anchored; /* a rectangle has its first corner, or a thing has been taken up */
    Point anchor;
    Hold hold;
    bool strayed; /* the mouse has left the map, so the stroke has a gap */
    FingerStroke stroke;

    Viewport *viewport;
    Tray tray;
    Swipe swipe;                /* of the tray */
    ARRAY(OrderButton) buttons; /* as last drawn */
} Bench;

/* Takes over the work, in place of any that it has. */
void bench_take(Bench *bench, Shell *shell, const Work *work);
void bench_free(Bench *bench);

static inline Manuscript *bench_manuscript(const Bench *bench) {
    return bench->work.manuscript;
}

static inline const Chart *bench_chart(const Bench *bench) {
    return manuscript_chart(bench->work.manuscript);
}

static inline const Level *bench_properties(const Bench *bench) {
    return manuscript_properties(bench->work.manuscript);
}

/* Brought up to date only when it is asked for, so a fast stroke costs one for each picture. */
const Sketch *bench_sketch(Bench *bench);
TrayArt bench_art(Bench *bench);
/* Its title, or else its file's name. */
const char *bench_name(const Bench *bench);

/* Call it after any change to the manuscript. The next three do. */
void bench_note_change(Bench *bench, Shell *shell);
/* These tell the player why, if the change cannot be made. `wanted` is freed. */
void bench_draw(Bench *bench, Shell *shell, Chart *wanted);
void bench_put(Bench *bench, Shell *shell, Point at, Meaning meaning);
void bench_set(Bench *bench, Shell *shell, Field field, const char *value);

/* Does what waits on the clock or on another thread. Returns how long it can be left alone. */
int bench_advance(Bench *bench, Shell *shell);
/* The same, for a dialog whose state begins with a pointer to the bench. */
int bench_advance_beneath(Shell *shell, void *dialog_state);
