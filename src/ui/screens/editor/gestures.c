#include "ui/screens/editor/gestures.h"

#include "ui/screens/editor/dialogs/details.h"
#include "ui/screens/editor/tools.h"

/* A stroke that turns into a pinch this soon was only the first finger landing. */
enum { FALSE_START_MS = 350 };

static Point cell_at(const Bench *bench, Point pixel) {
    return camera_cell_at(viewport_camera(bench->viewport), pixel);
}

static bool is_on_map(const Bench *bench, Point pixel) {
    return rect_contains(viewport_camera(bench->viewport)->area, pixel) &&
           rect_contains(chart_whole(bench_chart(bench)), cell_at(bench, pixel));
}

static void pan(Bench *bench, Pointer pointer) {
    if (pointer.begins)
        viewport_grasp(bench->viewport);
    viewport_pan(bench->viewport,
                 (Point){pointer.pixel.x - pointer.moved.x, pointer.pixel.y - pointer.moved.y},
                 pointer.pixel);
}

/* With a tool that only taps, or from beside the map, one finger moves the picture. */
static void begin_drag(Bench *bench, Shell *shell, Point pixel) {
    bool drags =
        bench->tool != TOOL_FILL && bench->tool != TOOL_PICK && bench->tool != TOOL_DETAILS;
    bench->stroke = (FingerStroke){.draws = drags && is_on_map(bench, pixel),
                                   .began_at = shell->now,
                                   .changes_before = bench->changes};
    if (!bench->stroke.draws)
        return;
    tools_drag(bench, shell, cell_at(bench, pixel));
    if (bench->anchored)
        bench->hold = HOLD_TOOL;
    else
        tools_press(bench, shell, HOLD_TOOL);
}

static void drag(Bench *bench, Shell *shell, Pointer pointer) {
    if (pointer.begins)
        begin_drag(bench, shell, pointer.start);
    if (!bench->stroke.draws) {
        pan(bench, pointer);
        return;
    }
    if (is_on_map(bench, pointer.pixel) || bench->anchored)
        tools_drag(bench, shell, cell_at(bench, pointer.pixel));
    else
        bench->strayed = true;
    if (pointer.ends)
        tools_release(bench, shell);
}

static void take_back_false_start(Bench *bench, Shell *shell) {
    FingerStroke stroke = bench->stroke;
    bench->stroke.draws = false;
    if (!stroke.draws || shell->now - stroke.began_at >= FALSE_START_MS)
        return;
    tools_cancel(bench);
    if (bench->changes != stroke.changes_before)
        manuscript_undo(bench_manuscript(bench));
    bench_note_change(bench, shell);
}

static void pinch(Bench *bench, Shell *shell, Pointer pointer) {
    if (pointer.begins)
        take_back_false_start(bench, shell);
    pan(bench, pointer);
    if (pointer.notches != 0)
        viewport_pinch(bench->viewport, -pointer.notches, pointer.pixel);
}

static void press(Bench *bench, Shell *shell, Pointer pointer) {
    bool is_tap = pointer.kind == POINTER_CLICK;
    bench->stroke.draws = false;
    if (!is_on_map(bench, pointer.pixel) || (!is_tap && bench->anchored)) {
        tools_cancel(bench);
        return;
    }
    tools_drag(bench, shell, cell_at(bench, pointer.pixel));
    if (is_tap) {
        tools_press(bench, shell, HOLD_TOOL);
        tools_release(bench, shell);
    } else {
        details_open(shell, bench);
    }
}

bool gestures_point(Bench *bench, Shell *shell, Pointer pointer) {
    bool moves = pointer.kind == POINTER_DRAG || pointer.kind == POINTER_PINCH;
    if (!rect_contains(viewport_camera(bench->viewport)->area,
                       moves ? pointer.start : pointer.pixel))
        return false;
    if (pointer.kind == POINTER_DRAG)
        drag(bench, shell, pointer);
    else if (pointer.kind == POINTER_PINCH)
        pinch(bench, shell, pointer);
    else
        press(bench, shell, pointer);
    return true;
}
