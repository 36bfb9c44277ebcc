#include "ui/scene/traces.h"

#include <string.h>

void traces_rewind(Traces *traces, const View *view) {
    if (traces->seed != view->seed || traces->depth != view->depth ||
        traces->branch != view->branch)
        *traces = (Traces){.seed = view->seed, .depth = view->depth, .branch = view->branch};
    while (traces->count > 0 && traces->marks[traces->count - 1].turn > view->turn)
        traces->count--;
}

static void leave(Traces *traces, const View *view, TraceKind kind, Point at) {
    if (view_cell(view, at).seen != SEEN_NOW)
        return;
    for (int i = 0; i < traces->count; i++)
        if (traces->marks[i].kind == kind && point_equal(traces->marks[i].at, at))
            return;
    if (traces->count == MOST_TRACES)
        memmove(traces->marks, traces->marks + 1, (size_t)--traces->count * sizeof(Trace));
    traces->marks[traces->count++] = (Trace){kind, at, view->turn};
}

void traces_note(Traces *traces, const View *view) {
    traces_rewind(traces, view);
    if (view->new_floor) { /* its events belong to the floor before */
        traces->count = 0;
        return;
    }
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (event->type == EVENT_BLAST)
            leave(traces, view, TRACE_SCORCH, event->at);
        else if (event->type == EVENT_KILL || event->type == EVENT_MONSTER_DIED)
            leave(traces, view, TRACE_REMAINS, event->at);
    }
}
