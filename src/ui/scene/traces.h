/* Where fights have been on this floor. The rules keep no such thing, so the scene gathers it from
 * the events that it is shown. Fire needs none, as it leaves ash. Only the newest are kept. A
 * zeroed one is empty. */
#pragma once

#include "engine/content/view.h"

enum { MOST_TRACES = 256 };

typedef enum { TRACE_SCORCH, TRACE_REMAINS } TraceKind;

typedef struct {
    TraceKind kind;
    Point at;
    int turn;
} Trace;

typedef struct {
    uint64_t seed; /* these three tell one floor from another */
    int depth, branch;
    Trace marks[MOST_TRACES]; /* oldest first */
    int count;
} Traces;

/* Forgets all that cannot have led to `view`: another floor's, and those of later turns. */
void traces_rewind(Traces *traces, const View *view);
/* Adds what the last step left in sight. */
void traces_note(Traces *traces, const View *view);
