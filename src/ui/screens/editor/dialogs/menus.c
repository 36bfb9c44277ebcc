#include "ui/screens/editor/dialogs/menus.h"

#include "store/codecs/command_keys.h"
#include "ui/screens/editor/orders.h"
#include "ui/shell/dialog.h"

typedef struct {
    Bench *bench;
} OverBench;

static void open_over(Shell *shell, Bench *bench, const DialogType *type) {
    OverBench *over = dialog_open(shell, type, sizeof *over);
    over->bench = bench;
}

static void give_order(Choice choice) {
    shell_close(choice.shell);
    order_run((Order)choice.index, choice.shell, ((OverBench *)choice.state)->bench);
}

static void fill_main(Shell *shell, void *state, Dialog *dialog) {
    static const Order orders[] = {ORDER_PLAY,        ORDER_SAVE,   ORDER_PROPERTIES,
                                   ORDER_RESIZE,      ORDER_REPORT, ORDER_SHARE,
                                   ORDER_SAVE_AS_NEW, ORDER_HELP,   ORDER_CLOSE};
    dialog_set_heading(dialog, shell, "tool/paint", bench_name(((OverBench *)state)->bench));
    for (int i = 0; i < COUNT_OF(orders); i++)
        menu_add(&dialog->menu,
                 (MenuRow){.label = order_table[orders[i]].label,
                           .value = order_label(shell, orders[i]).text,
                           .detail = order_detail(shell, orders[i]),
                           .shortcut = orders[i] == ORDER_PLAY ? ACTION_RELOAD : ACTION_NONE,
                           .index = (int)orders[i],
                           .choose = give_order});
}

void menus_open_main(Shell *shell, Bench *bench) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_main};
    open_over(shell, bench, &type);
}

static void add_orders(Page *page, const Shell *shell, int first, int end) {
    for (int order = first; order < end; order++) {
        const OrderInfo *info = &order_table[order];
        InputLabel key = order_label(shell, (Order)order);
        if (order < TOOL_COUNT)
            page_add(page, (Paragraph){.icon = shell_sprite(shell, info->icon)}, "%s%s%s. %s",
                     key.text, key.text[0] ? "  " : "", info->label,
                     order_detail(shell, (Order)order));
        else if (key.text[0])
            page_add(page, (Paragraph){.label = key.text}, "%s. %s", info->label, info->detail);
    }
}

static void add_gestures(Page *page) {
    static const char *const gestures[][2] = {
        {"Tap", "Use the tool on a cell. Beside the map: cancel a rectangle or a move."},
        {"Drag", "Draw, stretch a rectangle, or carry a thing."},
        {"Two fingers", "Move the map. Pinch to zoom."},
        {"Hold", "On a thing: its details. On a tool or a swatch: what it is."},
    };
    page_heading(page, "Touch");
    for (int i = 0; i < COUNT_OF(gestures); i++)
        page_add(page, (Paragraph){.label = gestures[i][0]}, "%s", gestures[i][1]);
}

static void fill_help(Shell *shell, void *state, Dialog *dialog) {
    (void)state;
    Page *page = &dialog->page;
    bool on_pad = input_uses_pad(shell->input);
    dialog_set_heading(dialog, shell, "tool/paint", "The editor");
    page_add(page, (Paragraph){0},
             "Choose something in the palette, and paint it on the map. Each monster shows its "
             "first move, and dots mark its patrol. The %s says whether the level can "
             "be won. A draft is kept after each change, so a crash loses nothing.",
             layout_is_compact(shell->painter) ? "line beside the map" : "bottom line");
    if (shell->touch)
        add_gestures(page);
    page_heading(page, "Tools");
    add_orders(page, shell, 0, TOOL_COUNT);
    if (shell->touch)
        return;
    page_heading(page, on_pad ? "Buttons" : "Keys");
    page_add(page, (Paragraph){.label = on_pad ? "D-pad" : "Arrows"}, "Move the cursor.");
    page_add(page, (Paragraph){.label = on_pad ? "A" : "Space"},
             "Use the tool. Hold it and move to drag.");
    page_add(page, (Paragraph){.label = on_pad ? "LB RB" : "PgUp PgDn"},
             "Change the tool, or the palette's page.");
    add_orders(page, shell, TOOL_COUNT, ORDER_COUNT);
    page_heading(page, "Mouse");
    page_text(page, COLOUR_TEXT,
              "The left button uses the tool, and the right one erases. The wheel zooms at the "
              "pointer, and the middle button drags the map about.");
}

void menus_open_help(Shell *shell, Bench *bench) {
    static const DialogType type = {
        .width = DIALOG_WIDE, .closed_by = ACTION_HELP, .fill = fill_help};
    open_over(shell, bench, &type);
}

static void append_step(char *text, size_t size, const View *view, Command command) {
    static const char *const arrows[DIRECTION_COUNT] = {"↑", "→", "↓", "←"};
    const char *arrow = arrows[command.direction];
    /* An item that is aimed takes a second key. */
    bool is_aimed = command_to_keys(view, command).text[1] != '\0';
    if (command.kind == COMMAND_MOVE)
        text_append(text, size, "%s ", arrow);
    else if (command.kind == COMMAND_HERO_MOVE)
        text_append(text, size, "(%s %s) ", hero_info(view->hero.kind)->move, arrow);
    else if (command.kind == COMMAND_USE)
        text_append(text, size, "(use slot %d%s%s) ", command.slot + 1, is_aimed ? " " : "",
                    is_aimed ? arrow : "");
    else if (command.kind == COMMAND_DROP)
        text_append(text, size, "(drop slot %d) ", command.slot + 1);
    else
        text_append(text, size, "(%s) ", command.kind == COMMAND_WAIT ? "wait" : "potion");
}

static void add_answer(Page *page, const View *view, const Solution *solution) {
    char text[16 * LINE_SIZE] = "";
    for (int i = 0; i < solution->commands.count; i++)
        append_step(text, sizeof text, view, solution->commands.items[i]);
    page_heading(page, "A way to win");
    page_text(page, COLOUR_TEXT, text);
}

static void fill_report(Shell *shell, void *state, Dialog *dialog) {
    Bench *bench = ((OverBench *)state)->bench;
    const Sketch *sketch = bench_sketch(bench);
    const Solution *solution = assessment_solution(&bench->assessment);
    Page *page = &dialog->page;
    char verdict[LINE_SIZE] = "It cannot be played yet";
    if (sketch->playable)
        assessment_write(&bench->assessment, verdict, sizeof verdict);
    dialog_set_heading(dialog, shell, "ui/eye", verdict);
    if (sketch->problems.count == 0)
        page_text(page, COLOUR_MUTED, "The level's file has no problems.");
    for (int i = 0; i < sketch->problems.count; i++) {
        const Diagnostic *problem = &sketch->problems.items[i];
        page_add(page,
                 (Paragraph){.colour = problem->severity == SEVERITY_ERROR ? COLOUR_DANGER
                                                                           : COLOUR_WARNING},
                 "Line %d: %s", problem->line, problem->message);
    }
    if (solution && solution->verdict == VERDICT_SOLVED)
        add_answer(page, &sketch->view, solution);
}

void menus_open_report(Shell *shell, Bench *bench) {
    static const DialogType type = {
        .width = DIALOG_MEDIUM, .fill = fill_report, .advance = bench_advance_beneath};
    open_over(shell, bench, &type);
}
