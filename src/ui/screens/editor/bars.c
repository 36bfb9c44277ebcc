#include "ui/screens/editor/bars.h"

#include "base/number.h"
#include "editor/meanings.h"
#include "ui/screens/editor/orders.h"
#include "ui/screens/editor/tools.h"

enum { MARGIN = 5, GAP = 3, HINT_GAP = 11, LEAST_TITLE_WIDTH = 40, DIMMED = 170 };

static bool is_pointed_at(const Shell *shell, const Bench *bench, Rect area) {
    return shell->pointing && shell_is_top(shell, bench) &&
           rect_contains(area, painter_to_units(shell->painter, shell->pointer));
}

static bool add_button(Bench *bench, const Shell *shell, Rect area, Order order) {
    ARRAY_PUSH(bench->buttons, (OrderButton){area, (int)order});
    return is_pointed_at(shell, bench, area);
}

static void draw_icon(Bench *bench, Shell *shell, Rect *row, Order order, bool enabled) {
    Painter *painter = shell->painter;
    Rect area = rect_centred(rect_cut_left(row, SLOT_SIZE), SLOT_SIZE, SLOT_SIZE);
    bool chosen = (int)order == (int)bench->tool;
    if (add_button(bench, shell, area, order) || chosen)
        painter_fill(painter, area, COLOUR_RAISED);
    if (chosen)
        painter_outline(painter, area, COLOUR_WARNING);
    painter_sprite(painter, shell_sprite(shell, order_table[order].icon),
                   rect_corner(rect_inset(area, 2)));
    if (!enabled)
        painter_wash(painter, area, painter_rgb(painter, COLOUR_PANEL), DIMMED);
}

static void draw_worded_button(Bench *bench, Shell *shell, Rect *row, Order order) {
    const char *label = order_table[order].label;
    int width = widget_button_width(shell->painter, label);
    if (width + GAP > row->width)
        return;
    Rect area = rect_centred(rect_cut_right(row, width), width, BUTTON_HEIGHT + 2);
    widget_button(shell->painter, area, label, add_button(bench, shell, area, order));
    rect_cut_right(row, GAP);
}

static void draw_title(const Bench *bench, Painter *painter, Rect room) {
    const char *name = bench_name(bench), *note = bench->work.unsaved ? " (unsaved)" : "";
    char plain[LINE_SIZE];
    text_copy_plain(plain, sizeof plain, name, strlen(name));
    int note_width = typeset_width(painter, note, 1);
    if (room.width < note_width + LEAST_TITLE_WIDTH)
        return;
    room = rect_centred(room, min_of(room.width, typeset_width(painter, plain, 1) + note_width),
                        room.height);
    typeset_line(painter, rect_cut_right(&room, note_width), note,
                 (TextStyle){.colour = COLOUR_MUTED});
    typeset_line(painter, room, plain, (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
}

void bench_draw_toolbar(Bench *bench, Shell *shell, Rect area) {
    static const Order from_right[] = {ORDER_MENU, ORDER_PLAY, ORDER_SAVE, ORDER_PROPERTIES,
                                       ORDER_RESIZE};
    painter_fill(shell->painter, rect_cut_bottom(&area, 1), COLOUR_BORDER);
    painter_fill(shell->painter, area, COLOUR_PANEL);
    rect_cut_left(&area, GAP);
    rect_cut_right(&area, GAP);
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        draw_icon(bench, shell, &area, (Order)tool, true);
    painter_fill(shell->painter, rect_centred(rect_cut_left(&area, 2 * GAP + 1), 1, TILE),
                 COLOUR_RAISED);
    draw_icon(bench, shell, &area, ORDER_UNDO, manuscript_can_undo(bench_manuscript(bench)));
    draw_icon(bench, shell, &area, ORDER_REDO, manuscript_can_redo(bench_manuscript(bench)));
    for (int i = 0; i < COUNT_OF(from_right); i++)
        draw_worded_button(bench, shell, &area, from_right[i]);
    rect_cut_left(&area, GAP);
    draw_title(bench, shell->painter, area);
}

void bench_draw_tool_note(const Bench *bench, Shell *shell, Rect room) {
    Painter *painter = shell->painter;
    const OrderInfo *tool = &order_table[bench->tool];
    int height = 1 + SLOT_SIZE + typeset_height(painter, tool->detail, room.width, 1);
    if (height + GAP > room.height)
        return;
    room = rect_cut_bottom(&room, height);
    painter_fill(painter, rect_cut_top(&room, 1), COLOUR_RAISED);
    Rect head = rect_cut_top(&room, SLOT_SIZE);
    painter_sprite(painter, shell_sprite(shell, tool->icon),
                   rect_corner(rect_centred(rect_cut_left(&head, TILE), TILE, TILE)));
    rect_cut_left(&head, GAP);
    typeset_line(painter, head, tool->label, (TextStyle){.colour = COLOUR_ACCENT});
    typeset_paragraph(painter, room, tool->detail, (TextStyle){.colour = COLOUR_MUTED});
}

/* Returns the room for its words. */
static Rect draw_foot_bar(Painter *painter, Rect area, Colour rule) {
    painter_fill(painter, rect_cut_top(&area, 1), rule);
    painter_fill(painter, area, COLOUR_PANEL);
    return (Rect){area.x + MARGIN, area.y, area.width - 2 * MARGIN, area.height};
}

Colour bench_write_verdict(Bench *bench, char *text, size_t size) {
    const Sketch *sketch = bench_sketch(bench);
    const Solution *solution = assessment_solution(&bench->assessment);
    if (!sketch->playable) {
        text_format(text, size, "Unfinished: %s", sketch_worst_problem(sketch)->message);
        return COLOUR_WARNING;
    }
    assessment_write(&bench->assessment, text, size);
    int par = assessment_par(&bench->assessment), claimed = bench_properties(bench)->par;
    bool misleads = par > 0 && claimed > 0 && par != claimed;
    if (misleads)
        text_append(text, size, ", but its properties say %d", claimed);
    int count = sketch->problems.count;
    if (count > 0)
        text_append(text, size, " (%d warning%s)", count, count == 1 ? "" : "s");
    if (!solution || solution->verdict == VERDICT_UNKNOWN)
        return COLOUR_MUTED;
    if (solution->verdict == VERDICT_UNSOLVABLE)
        return COLOUR_DANGER;
    return misleads ? COLOUR_WARNING : COLOUR_GOOD;
}

void bench_draw_status(Bench *bench, Shell *shell, Rect area) {
    Painter *painter = shell->painter;
    const Chart *chart = bench_chart(bench);
    Rect room = draw_foot_bar(painter, area, COLOUR_RAISED);
    char text[2 * LINE_SIZE];
    text_format(text, sizeof text, "%d, %d of %d×%d", bench->cursor.x + 1, bench->cursor.y + 1,
                chart->width, chart->height);
    typeset_line(painter, rect_cut_right(&room, typeset_width(painter, text, 1)), text,
                 (TextStyle){.colour = COLOUR_MUTED});
    rect_cut_right(&room, HINT_GAP);

    Colour colour = bench_write_verdict(bench, text, sizeof text);
    Rect verdict =
        rect_cut_left(&room, min_of(typeset_width(painter, text, 1), room.width * 3 / 4));
    if (add_button(bench, shell, verdict, ORDER_REPORT))
        colour = COLOUR_TEXT;
    typeset_line(painter, verdict, text, (TextStyle){.colour = colour, .may_elide = true});
    rect_cut_left(&room, HINT_GAP);
    typeset_line(painter, room, meaning_phrase(&chart_square(chart, bench->cursor)->meaning).text,
                 (TextStyle){.align = ALIGN_RIGHT, .may_elide = true});
}

/* One that does not fit is left out. */
static void draw_hint(Painter *painter, Rect *row, const char *key, const char *label) {
    int key_width = typeset_width(painter, key, 1) + (key[0] ? MARGIN : 0);
    int label_width = typeset_width(painter, label, 1);
    if (key_width + label_width > row->width)
        return;
    typeset_line(painter, rect_cut_left(row, key_width), key, (TextStyle){.colour = COLOUR_ACCENT});
    typeset_line(painter, rect_cut_left(row, label_width), label,
                 (TextStyle){.colour = COLOUR_MUTED});
    rect_cut_left(row, HINT_GAP);
}

static void draw_order_hint(Shell *shell, Rect *row, Order order) {
    draw_hint(shell->painter, row, order_label(shell, order).text, order_table[order].label);
}

static void draw_tray_hints(Shell *shell, Rect row) {
    bool on_pad = input_uses_pad(shell->input);
    draw_hint(shell->painter, &row, on_pad ? "D-pad" : "Arrows", "Choose");
    draw_hint(shell->painter, &row, on_pad ? "LB RB" : "PgUp PgDn", "Page");
    draw_hint(shell->painter, &row, input_label(shell->input, ACTION_CONFIRM).text,
              "Back to the map");
}

static void draw_mouse_hints(const Bench *bench, Shell *shell, Rect row) {
    draw_hint(shell->painter, &row, "Click", tools_next_step(bench));
    draw_hint(shell->painter, &row, "Right-click", bench->anchored ? "Cancel" : "Erase");
    draw_hint(shell->painter, &row, "Wheel", "Zoom");
    if (!viewport_shows_whole_map(bench->viewport))
        draw_hint(shell->painter, &row, "Middle button", "Scroll");
}

static void draw_key_hints(const Bench *bench, Shell *shell, Rect row) {
    bool on_pad = input_uses_pad(shell->input);
    draw_hint(shell->painter, &row, on_pad ? "A" : "Space", tools_next_step(bench));
    if (bench->anchored) {
        draw_hint(shell->painter, &row, input_label(shell->input, ACTION_BACK).text, "Cancel");
        return;
    }
    draw_order_hint(shell, &row, ORDER_PALETTE);
    draw_hint(shell->painter, &row, on_pad ? "LB RB" : "1–8", "Tool");
    if (meaning_is_thing(&chart_square(bench_chart(bench), bench->cursor)->meaning))
        draw_order_hint(shell, &row, ORDER_DETAILS_HERE);
    draw_order_hint(shell, &row, ORDER_ERASE_HERE);
    draw_order_hint(shell, &row, ORDER_UNDO);
    draw_order_hint(shell, &row, ORDER_MENU);
}

void bench_draw_hints(Bench *bench, Shell *shell, Rect area) {
    Painter *painter = shell->painter;
    Rect row = draw_foot_bar(painter, area, COLOUR_BORDER);
    for (int i = 0; i < bench->buttons.count; i++) {
        Order order = (Order)bench->buttons.items[i].order;
        if (is_pointed_at(shell, bench, bench->buttons.items[i].area)) {
            draw_order_hint(shell, &row, order);
            typeset_line(painter, row, order_table[order].detail, (TextStyle){.may_elide = true});
            return;
        }
    }
    static const Order from_right[] = {ORDER_HELP, ORDER_PLAY};
    for (int i = 0; i < COUNT_OF(from_right); i++) {
        Order order = from_right[i];
        Rect hint =
            rect_cut_right(&row, typeset_width(painter, order_label(shell, order).text, 1) +
                                     MARGIN + typeset_width(painter, order_table[order].label, 1));
        add_button(bench, shell, hint, order);
        draw_order_hint(shell, &hint, order);
        rect_cut_right(&row, HINT_GAP);
    }
    if (bench->tray.focused)
        draw_tray_hints(shell, row);
    else if (shell->pointing)
        draw_mouse_hints(bench, shell, row);
    else
        draw_key_hints(bench, shell, row);
}
