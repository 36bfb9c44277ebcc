#include "ui/screens/editor/compact_bench.h"

#include "base/number.h"
#include "editor/meanings.h"
#include "ui/draw/targets.h"
#include "ui/draw/touch_button.h"
#include "ui/screens/editor/bars.h"
#include "ui/screens/editor/compact_tray.h"
#include "ui/screens/editor/orders.h"
#include "ui/screens/editor/tools.h"
#include "ui/shell/dialog.h"

enum { MARGIN = 5, SIDE_DIALOG = 290, SIDE_COLUMNS = 2 };

static void draw_button(Bench *bench, Shell *shell, Rect area, Order order, TouchButton button) {
    ARRAY_PUSH(bench->buttons, (OrderButton){area, (int)order});
    touch_button_draw(shell->painter, area, button);
}

static void draw_icon(Bench *bench, Shell *shell, Rect area, Order order) {
    const Manuscript *manuscript = bench_manuscript(bench);
    draw_button(bench, shell, area, order,
                (TouchButton){.name = order_table[order].label,
                              .icon = shell_sprite(shell, order_table[order].icon),
                              .chosen = (int)order == (int)bench->tool,
                              .dimmed = (order == ORDER_UNDO && !manuscript_can_undo(manuscript)) ||
                                        (order == ORDER_REDO && !manuscript_can_redo(manuscript))});
}

/* The first `count` orders, which are the tools, then undo and redo. */
static void draw_tools(Bench *bench, Shell *shell, Rect area, int count, int columns) {
    int rows = count / columns;
    painter_fill(shell->painter, area, COLOUR_PANEL);
    for (int y = 0; y < rows; y++) {
        Rect row = rect_cut_top(&area, area.height / (rows - y));
        for (int x = 0; x < columns; x++)
            draw_icon(bench, shell, rect_cut_left(&row, row.width / (columns - x)),
                      (Order)(y * columns + x));
    }
}

/* Returns the room that is left in its middle. */
static Rect draw_top_bar(Bench *bench, Shell *shell, Rect bar) {
    static const Order from_right[] = {ORDER_MENU, ORDER_PLAY};
    Painter *painter = shell->painter;
    painter_fill(painter, rect_cut_bottom(&bar, 1), COLOUR_BORDER);
    painter_fill(painter, bar, COLOUR_PANEL);
    draw_button(bench, shell, rect_cut_left(&bar, touch_button_side(painter)), ORDER_CLOSE,
                (TouchButton){.label = "←", .name = "Back"});
    for (int i = 0; i < COUNT_OF(from_right); i++) {
        const char *label = order_table[from_right[i]].label;
        draw_button(bench, shell, rect_cut_right(&bar, touch_button_width(painter, label)),
                    from_right[i], (TouchButton){.label = label});
    }
    return bar;
}

static Rect two_lines_in(Rect area) {
    return rect_centred(area, area.width - 2 * MARGIN, 2 * LINE_HEIGHT);
}

static void draw_name(const Bench *bench, Painter *painter, Rect area) {
    const char *name = bench_name(bench);
    char text[LINE_SIZE];
    text_copy_plain(text, sizeof text, name, strlen(name));
    area = two_lines_in(area);
    typeset_line(painter, rect_cut_top(&area, LINE_HEIGHT), text,
                 (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
    typeset_line(painter, area, bench->work.unsaved ? "unsaved" : "no changes",
                 (TextStyle){.colour = COLOUR_MUTED, .may_elide = true});
}

/* The verdict over what a tap would do; all of it opens the report. */
static void draw_status(Bench *bench, Painter *painter, Rect area) {
    char text[2 * LINE_SIZE];
    Colour colour = bench_write_verdict(bench, text, sizeof text);
    painter_fill(painter, area, COLOUR_PANEL);
    painter_note_target(painter, area, order_table[ORDER_REPORT].label);
    ARRAY_PUSH(bench->buttons, (OrderButton){area, ORDER_REPORT});
    area = two_lines_in(area);
    typeset_line(painter, rect_cut_top(&area, LINE_HEIGHT), text,
                 (TextStyle){.colour = colour, .may_elide = true});
    const char *tool = order_table[bench->tool].label, *step = tools_next_step(bench);
    text_copy(text, sizeof text, tool);
    if (strcmp(tool, step) != 0)
        text_append(text, sizeof text, ": %s", step);
    rect_cut_left(&area,
                  MARGIN + typeset_line(painter, area, text, (TextStyle){.may_elide = true}));
    if (area.width > touch_button_side(painter))
        typeset_line(painter, area,
                     meaning_phrase(&chart_square(bench_chart(bench), bench->cursor)->meaning).text,
                     (TextStyle){.colour = COLOUR_MUTED, .align = ALIGN_RIGHT, .may_elide = true});
}

static Rect draw_upright(Bench *bench, Shell *shell, const TrayArt *art,
                         const ViewportMarks *marks) {
    Painter *painter = shell->painter;
    int side = touch_button_side(painter);
    Rect room = painter_bounds(painter);
    int columns = room.width >= TOOL_COUNT * side ? TOOL_COUNT : TOOL_COUNT / 2;
    Rect bar = rect_cut_top(&room, side + 1);
    Rect tray = rect_cut_bottom(&room, compact_tray_height(painter, room.height / 3));
    Rect tools = rect_cut_bottom(&room, TOOL_COUNT / columns * side);
    Rect status = rect_cut_bottom(&room, side + 1);
    viewport_draw(bench->viewport, painter, room, art->view, marks);
    bar = draw_top_bar(bench, shell, bar);
    draw_icon(bench, shell, rect_cut_right(&bar, side), ORDER_REDO);
    draw_icon(bench, shell, rect_cut_right(&bar, side), ORDER_UNDO);
    draw_name(bench, painter, bar);
    painter_fill(painter, rect_cut_top(&status, 1), COLOUR_BORDER);
    draw_status(bench, painter, status);
    draw_tools(bench, shell, tools, TOOL_COUNT, columns);
    compact_tray_draw(&bench->tray, shell, tray, art);
    return room;
}

static Rect draw_sideways(Bench *bench, Shell *shell, const TrayArt *art,
                          const ViewportMarks *marks) {
    Painter *painter = shell->painter;
    int side = touch_button_side(painter);
    Rect room = painter_bounds(painter);
    Rect tray = rect_cut_right(&room, compact_tray_width(painter) + 1);
    Rect bar = rect_cut_top(&room, side + 1);
    Rect tools = rect_cut_left(&room, SIDE_COLUMNS * side + 1);
    viewport_draw(bench->viewport, painter, room, art->view, marks);
    draw_status(bench, painter, draw_top_bar(bench, shell, bar));
    painter_fill(painter, rect_cut_right(&tools, 1), COLOUR_BORDER);
    painter_fill(painter, tools, COLOUR_PANEL);
    int count = ORDER_REDO + 1;
    tools.height = min_of(tools.height, count / SIDE_COLUMNS * side * 3 / 2);
    draw_tools(bench, shell, tools, count, SIDE_COLUMNS);
    painter_fill(painter, rect_cut_left(&tray, 1), COLOUR_BORDER);
    compact_tray_draw(&bench->tray, shell, tray, art);
    return room;
}

/* Such a dialog takes the place of the tools. Returns the room for it. */
static Rect draw_beside_dialog(Bench *bench, Painter *painter, const TrayArt *art,
                               const ViewportMarks *marks) {
    Rect room = painter_bounds(painter);
    Rect dialog = painter_is_narrow(painter) ? rect_cut_bottom(&room, room.height * 11 / 20)
                                             : rect_cut_right(&room, SIDE_DIALOG);
    viewport_follow_cursor(bench->viewport);
    viewport_draw(bench->viewport, painter, room, art->view, marks);
    painter_fill(painter, dialog, COLOUR_BACKDROP);
    return dialog;
}

void compact_bench_draw(Bench *bench, Shell *shell, const TrayArt *art,
                        const ViewportMarks *marks) {
    bench->buttons.count = 0;
    if (dialog_top_keeps_map_clear(shell)) {
        shell->dialog_area = draw_beside_dialog(bench, shell->painter, art, marks);
        return;
    }
    Rect map = painter_is_narrow(shell->painter) ? draw_upright(bench, shell, art, marks)
                                                 : draw_sideways(bench, shell, art, marks);
    if (shell_is_top(shell, bench))
        shell->dialog_area = map; /* so that a toast keeps off the buttons */
}
