#include "ui/screens/editor/tools.h"

#include "base/number.h"
#include "editor/meanings.h"
#include "ui/screens/editor/dialogs/details.h"

void tools_cancel(Bench *bench) {
    manuscript_end_gesture(bench_manuscript(bench));
    bench->hold = HOLD_NONE;
    bench->anchored = false;
}

void tools_choose(Bench *bench, Tool tool) {
    tools_cancel(bench);
    bench->tool = tool;
}

static bool is_freehand(const Bench *bench) {
    return bench->hold == HOLD_ERASER || bench->tool == TOOL_PAINT || bench->tool == TOOL_ERASE;
}

static Paint freehand_paint(const Bench *bench) {
    if (bench->hold != HOLD_ERASER && bench->tool != TOOL_ERASE)
        return bench->tray.paint;
    return bench->tray.paint.kind == PAINT_HEIGHT
               ? (Paint){.kind = PAINT_HEIGHT, .height = HIGHEST_GROUND}
               : (Paint){.kind = PAINT_ERASER};
}

static void paint_line(Bench *bench, Shell *shell, Point from) {
    Chart wanted = chart_copy(bench_chart(bench));
    stroke_line(&wanted, freehand_paint(bench), from, bench->cursor);
    bench_draw(bench, shell, &wanted);
}

static void complete(Bench *bench, Shell *shell) {
    Chart wanted = chart_copy(bench_chart(bench));
    if (bench->tool == TOOL_FILL)
        stroke_fill(&wanted, bench->tray.paint, bench->cursor);
    else if (bench->tool == TOOL_RECTANGLE)
        stroke_rectangle(&wanted, bench->tray.paint, bench->anchor, bench->cursor);
    else if (bench->tool == TOOL_OUTLINE)
        stroke_outline(&wanted, bench->tray.paint, bench->anchor, bench->cursor);
    else
        stroke_move(&wanted, bench->anchor, bench->cursor);
    tools_cancel(bench);
    bench_draw(bench, shell, &wanted);
}

void tools_pick(Bench *bench) {
    const Square *square = chart_square(bench_chart(bench), bench->cursor);
    tray_hold(&bench->tray, bench->tray.paint.kind == PAINT_HEIGHT
                                ? (Paint){.kind = PAINT_HEIGHT, .height = square->height}
                                : (Paint){.meaning = square->meaning});
    if (bench->tool > TOOL_FILL)
        tools_choose(bench, TOOL_PAINT);
}

void tools_press(Bench *bench, Shell *shell, Hold hold) {
    bench->hold = hold;
    if (is_freehand(bench)) {
        manuscript_begin_gesture(bench_manuscript(bench));
        paint_line(bench, shell, bench->cursor);
    } else if (bench->tool == TOOL_PICK) {
        tools_pick(bench);
    } else if (bench->tool == TOOL_DETAILS) {
        tools_cancel(bench);
        details_open(shell, bench);
    } else if (bench->tool == TOOL_FILL || bench->anchored) {
        complete(bench, shell);
    } else {
        bench->anchored = true;
        bench->anchor = bench->cursor;
    }
}

void tools_drag(Bench *bench, Shell *shell, Point to) {
    const Chart *chart = bench_chart(bench);
    Point from = bench->cursor;
    bench->cursor = (Point){clamp(to.x, 0, chart->width - 1), clamp(to.y, 0, chart->height - 1)};
    Point first =
        bench->strayed ? bench->cursor : point_step(from, point_toward(from, bench->cursor));
    bench->strayed = false;
    if (bench->hold != HOLD_NONE && is_freehand(bench) && !point_equal(from, bench->cursor))
        paint_line(bench, shell, first);
}

void tools_release(Bench *bench, Shell *shell) {
    if (bench->hold == HOLD_TOOL && bench->anchored && !point_equal(bench->anchor, bench->cursor))
        complete(bench, shell);
    manuscript_end_gesture(bench_manuscript(bench));
    bench->hold = HOLD_NONE;
}

void tools_turn(Bench *bench, Shell *shell) {
    const View *view = &bench_sketch(bench)->view;
    const ViewMonster *monster = view_monster_at(view, bench->cursor);
    Meaning meaning = chart_meaning(bench_chart(bench), bench->cursor);
    Direction shown = monster ? monster->facing : view->hero.facing;
    Direction facing = meaning.facing.given ? (Direction)meaning.facing.value : shown;
    meaning.facing = (Override){true, (int)direction_right(facing)};
    if (meaning_is_allowed(bench_chart(bench)->mode, &meaning))
        bench_put(bench, shell, bench->cursor, meaning);
    else
        shell_toast(shell, "Only a monster or the hero can be turned");
}

const char *tools_next_step(const Bench *bench) {
    static const char *const steps[TOOL_COUNT][2] = {
        [TOOL_PAINT] = {"Paint"},
        [TOOL_RECTANGLE] = {"First corner", "Other corner"},
        [TOOL_OUTLINE] = {"First corner", "Other corner"},
        [TOOL_FILL] = {"Fill"},
        [TOOL_ERASE] = {"Erase"},
        [TOOL_PICK] = {"Pick"},
        [TOOL_MOVE] = {"Take up", "Put down"},
        [TOOL_DETAILS] = {"Details"},
    };
    return steps[bench->tool][bench->anchored];
}
