#include "ui/screens/editor/editor.h"

#include "ui/screens/editor/bars.h"
#include "ui/screens/editor/compact_bench.h"
#include "ui/screens/editor/controls.h"
#include "ui/screens/editor/dialogs/recovery.h"
#include "ui/screens/editor/dialogs/saving.h"
#include "ui/screens/editor/tools.h"
#include "ui/shell/dialog.h"

static ViewportMarks marks_of(const Bench *bench, const Shell *shell, const TrayArt *art) {
    const Paint *paint = &bench->tray.paint;
    ViewportMarks marks = {.cursor = bench->cursor,
                           .hollow = bench->tool == TOOL_OUTLINE,
                           .heights = paint->kind == PAINT_HEIGHT ? bench_chart(bench) : NULL};
    bool carries = bench->anchored && bench->tool == TOOL_MOVE;
    if (bench->anchored)
        marks.selection = rect_between(bench->anchor, carries ? bench->anchor : bench->cursor);
    if (carries)
        marks.in_hand =
            tray_sprite(shell, art, &chart_square(bench_chart(bench), bench->anchor)->meaning);
    else if (bench->tool <= TOOL_FILL && paint->kind == PAINT_MEANING &&
             shell_is_top(shell, bench) && !shell->touch)
        marks.in_hand = tray_sprite(shell, art, &paint->meaning);
    return marks;
}

static void draw(Shell *shell, void *state) {
    Bench *bench = state;
    TrayArt art = bench_art(bench);
    ViewportMarks marks = marks_of(bench, shell, &art);
    if (layout_is_compact(shell->painter)) {
        compact_bench_draw(bench, shell, &art, &marks);
        return;
    }
    Rect room = painter_bounds(shell->painter);
    Rect toolbar = rect_cut_top(&room, TOOLBAR_HEIGHT);
    Rect status = rect_cut_bottom(&room, FOOT_BAR_HEIGHT);
    Rect hints = rect_cut_bottom(&room, FOOT_BAR_HEIGHT);
    Rect between_bars = room;
    Rect tray = rect_cut_right(&room, TRAY_WIDTH);
    viewport_draw(bench->viewport, shell->painter, room, art.view, &marks);
    bench_draw_tool_note(bench, shell, tray_draw(&bench->tray, shell, tray, &art));
    bench->buttons.count = 0;
    bench_draw_toolbar(bench, shell, toolbar);
    bench_draw_status(bench, shell, status);
    bench_draw_hints(bench, shell, hints);
    if (shell_is_top(shell, bench))
        shell->dialog_area = room; /* so that a toast keeps off the bars */
    else if (dialog_top_keeps_map_clear(shell))
        shell->dialog_area = rect_cut_right(&between_bars, SIDE_DIALOG_WIDTH);
}

static int advance(Shell *shell, void *state) {
    Bench *bench = state;
    return delay_sooner(bench_advance(bench, shell), swipe_advance(&bench->swipe, shell));
}

/* A file that is dropped on the editor is edited, and not played. */
static void open_dropped(Shell *shell, Bench *bench, const char *path) {
    Work work;
    Error error;
    if (bench->work.unsaved) {
        shell_toast(shell, "Save this level before you open another");
    } else if (work_open(&work, path, &error)) {
        bench_take(bench, shell, &work);
        recovery_offer(shell, bench);
    } else {
        shell_toast(shell, "%s", error.message);
    }
}

static bool intercept(Shell *shell, void *state, const SDL_Event *event) {
    if (event->type != SDL_DROPFILE)
        return controls_intercept(shell, state, event);
    open_dropped(shell, state, event->drop.file);
    return true;
}

/* What is in a draft is not lost. */
static bool is_unsaved(void *state, Error *cause) {
    const Work *work = &((Bench *)state)->work;
    draft_wait(work->draft);
    return work->unsaved && draft_has_failed(work->draft, cause);
}

static bool holds_window(Shell *shell, void *state) {
    tools_cancel(state);
    return saving_holds_window(shell, state);
}

static void destroy(void *state) {
    bench_free(state);
}

static Bench *open_on(Shell *shell, const Work *work) {
    static const ScreenType type = {.context = INPUT_MENU,
                                    .covers = true,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = controls_press,
                                    .point = controls_point,
                                    .intercept = intercept,
                                    .advance = advance,
                                    .is_unsaved = is_unsaved,
                                    .holds_window = holds_window,
                                    .destroy = destroy};
    Bench *bench = shell_open(shell, &type, sizeof *bench);
    bench->screens_beneath = shell->screens.count - 1;
    bench_take(bench, shell, work);
    return bench;
}

bool editor_open(Shell *shell, const char *path, Error *error) {
    Work work;
    if (!path)
        work_create(&work, NEW_PUZZLE);
    else if (!work_open(&work, path, error))
        return false;
    Bench *bench = open_on(shell, &work);
    if (!path || work_has_file(&work))
        recovery_offer(shell, bench);
    return true;
}

void editor_open_new(Shell *shell, NewKind kind) {
    Work work;
    work_create(&work, kind);
    open_on(shell, &work);
}

bool editor_open_draft(Shell *shell, const char *draft_path, Error *error) {
    Work work;
    if (!work_resume(&work, draft_path, error))
        return false;
    open_on(shell, &work);
    return true;
}
