#include "ui/screens/editor/orders.h"

#include "ui/screens/editor/dialogs/details.h"
#include "ui/screens/editor/dialogs/menus.h"
#include "ui/screens/editor/dialogs/properties.h"
#include "ui/screens/editor/dialogs/resize.h"
#include "ui/screens/editor/dialogs/saving.h"
#include "ui/screens/editor/sharing.h"
#include "ui/screens/editor/tools.h"
#include "ui/screens/play/launch.h"

#define LT(button) ((button) + PAD_WITH_LT)

static void undo(Shell *shell, Bench *bench) {
    if (!manuscript_undo(bench_manuscript(bench)))
        audio_play(shell->audio, SOUND_BUMP);
    bench_note_change(bench, shell);
}

static void redo(Shell *shell, Bench *bench) {
    if (!manuscript_redo(bench_manuscript(bench)))
        audio_play(shell->audio, SOUND_BUMP);
    bench_note_change(bench, shell);
}

static void enter_palette(Shell *shell, Bench *bench) {
    (void)shell;
    bench->tray.focused = true;
}

static void erase_here(Shell *shell, Bench *bench) {
    tools_press(bench, shell, HOLD_ERASER);
}

static void pick_here(Shell *shell, Bench *bench) {
    (void)shell;
    tools_pick(bench);
}

static void turn_here(Shell *shell, Bench *bench) {
    tools_turn(bench, shell);
}

static void zoom(Bench *bench, int step) {
    if (viewport_camera(bench->viewport)->cell_size == 0)
        return; /* the key came before the first picture */
    viewport_zoom(bench->viewport, step, viewport_cell_pixel(bench->viewport, bench->cursor));
    viewport_follow_cursor(bench->viewport);
}

static void zoom_in(Shell *shell, Bench *bench) {
    (void)shell;
    zoom(bench, 1);
}

static void zoom_out(Shell *shell, Bench *bench) {
    (void)shell;
    zoom(bench, -1);
}

static bool check_is_playable(Shell *shell, Bench *bench) {
    const Sketch *sketch = bench_sketch(bench);
    if (!sketch->playable)
        shell_toast(shell, "It cannot be played yet: %s", sketch_worst_problem(sketch)->message);
    return sketch->playable;
}

static void play(Shell *shell, Bench *bench) {
    const Bytes *text = manuscript_text(bench_manuscript(bench));
    if (check_is_playable(shell, bench))
        launch_trial(shell, text->items, (size_t)text->count);
}

static void share(Shell *shell, Bench *bench) {
    if (check_is_playable(shell, bench))
        sharing_copy(shell, manuscript_text(bench_manuscript(bench)));
}

// clang-format off
const OrderInfo order_table[ORDER_COUNT] = {
    [TOOL_PAINT] = {"Paint", "Lays what is chosen in the palette. Hold it down to draw.",
        "tool/paint", .key = '1'},
    [TOOL_RECTANGLE] = {"Rectangle", "Paints all between two corners.",
        "tool/rectangle", .key = '2'},
    [TOOL_OUTLINE] = {"Outline", "Paints the rim of a rectangle: a room's walls.",
        "tool/outline", .key = '3'},
    [TOOL_FILL] = {"Fill", "Paints all the like cells that are joined to one.",
        "tool/fill", .key = '4'},
    [TOOL_ERASE] = {"Erase", "Takes a thing away, or makes the ground floor.",
        "tool/erase", .key = '5'},
    [TOOL_PICK] = {"Pick", "Takes what a cell holds as the paint, details and all.",
        "tool/pick", .key = '6'},
    [TOOL_MOVE] = {"Move", "Carries what a cell holds to another.",
        "tool/move", .key = '7'},
    [TOOL_DETAILS] = {"Details", "Sets a thing's facing, sleep, trait, load and number.",
        "tool/details", .key = '8'},
    [ORDER_UNDO] = {"Undo", "Takes back the last change, as far back as you like.",
        "tool/undo", .key = 'u', .shortcut = 'z', .button = LT(PAD_LEFT), .run = undo},
    [ORDER_REDO] = {"Redo", "Makes a change again that was undone.",
        "tool/redo", .key = 'y', .shortcut = 'y', .button = LT(PAD_RIGHT), .run = redo},
    [ORDER_PALETTE] = {"Palette", "Moves to the palette, and back.",
        .key = KEY_TAB, .button = PAD_Y, .run = enter_palette},
    [ORDER_ERASE_HERE] = {"Erase", "Erases under the cursor, with any tool.",
        .key = KEY_DELETE, .action = ACTION_ERASE, .run = erase_here},
    [ORDER_PICK_HERE] = {"Pick", "Picks what is under the cursor, with any tool.",
        .key = 'i', .button = LT(PAD_A), .run = pick_here},
    [ORDER_DETAILS_HERE] = {"Details", "Opens those of the thing under the cursor.",
        .key = 'e', .button = PAD_RS, .run = details_open},
    [ORDER_TURN_HERE] = {"Turn", "Turns the monster or hero under the cursor.",
        .key = 'r', .button = PAD_LS, .run = turn_here},
    [ORDER_ZOOM_IN] = {"Zoom in", "Comes closer to the cursor.",
        .action = ACTION_ZOOM_IN, .run = zoom_in},
    [ORDER_ZOOM_OUT] = {"Zoom out", "Goes back, as far as the whole map.",
        .action = ACTION_ZOOM_OUT, .run = zoom_out},
    [ORDER_PROPERTIES] = {"Properties", "The title, the goal, and what the hero sets out with.",
        .key = 'p', .button = LT(PAD_UP), .run = properties_open},
    [ORDER_RESIZE] = {"Resize", "Moves each edge of the map out or in.",
        .key = 'm', .button = LT(PAD_DOWN), .run = resize_open},
    [ORDER_REPORT] = {"Check", "Lists the level's problems, and the solver's answer.",
        .key = 'k', .button = LT(PAD_X), .run = menus_open_report},
    [ORDER_PLAY] = {"Play", "Tries the level as it stands, saved or not.",
        .button = PAD_BACK, .action = ACTION_RELOAD, .run = play},
    [ORDER_SAVE] = {"Save", "Writes the level's file.",
        .shortcut = 's', .button = LT(PAD_Y), .run = saving_save},
    [ORDER_SAVE_AS_NEW] = {"Save as a new level", "Writes a new file among your levels.",
        .run = saving_save_as_new},
    [ORDER_SHARE] = {"Copy share code", "Puts the whole level on the clipboard, as one line.",
        .shortcut = 'c', .run = share},
    [ORDER_HELP] = {"Help", "How the editor works, and all its keys.",
        .action = ACTION_HELP, .run = menus_open_help},
    [ORDER_MENU] = {"Menu", "Resize, check, share, help and close.",
        .button = PAD_START, .action = ACTION_BACK, .run = menus_open_main},
    [ORDER_CLOSE] = {"Close the editor", "It asks first if anything is unsaved.",
        .action = ACTION_QUIT, .run = saving_close},
};
// clang-format on

void order_run(Order order, Shell *shell, Bench *bench) {
    shell->stale = true;
    if ((int)order < TOOL_COUNT) {
        tools_choose(bench, (Tool)order);
        return;
    }
    /* One may look closer for a rectangle's other corner. */
    if (order != ORDER_ZOOM_IN && order != ORDER_ZOOM_OUT)
        tools_cancel(bench);
    order_table[order].run(shell, bench);
}

Order order_of_press(const Shell *shell, Press press) {
    Stroke stroke = input_last_stroke(shell->input);
    /* On AZERTY one key is both the 6 and the hyphen. */
    bool is_digit = stroke_digit(stroke) != KEY_NONE && press.action != ACTION_ZOOM_OUT;
    Key key = is_digit ? stroke_digit(stroke) : stroke.typed;
    for (int order = 0; order < ORDER_COUNT && key != KEY_NONE; order++)
        if (order_table[order].key == key || order_table[order].button == key)
            return (Order)order;
    for (int order = 0; order < ORDER_COUNT; order++)
        if (order_table[order].action == press.action)
            return (Order)order;
    return ORDER_COUNT;
}

Order order_of_shortcut(Key key) {
    for (int order = 0; order < ORDER_COUNT && key != KEY_NONE; order++)
        if (order_table[order].shortcut == key)
            return (Order)order;
    return ORDER_COUNT;
}

const char *order_detail(const Shell *shell, Order order) {
    static const char *const by_touch[ORDER_COUNT] = {
        [TOOL_PAINT] = "Lays what is chosen in the palette. Drag to draw.",
        [ORDER_HELP] = "How the editor works.",
    };
    return shell->touch && by_touch[order] ? by_touch[order] : order_table[order].detail;
}

InputLabel order_label(const Shell *shell, Order order) {
    const OrderInfo *info = &order_table[order];
    bool on_pad = input_uses_pad(shell->input), with_control = !on_pad && info->shortcut;
    Key key = with_control ? info->shortcut : on_pad ? info->button : info->key;
    InputLabel label = {""};
    if (shell->touch)
        return label;
    if (key == KEY_NONE)
        return info->action ? input_label(shell->input, info->action) : label;
    char name[KEY_TEXT_SIZE];
    key_write_label(key, name);
    text_format(label.text, sizeof label.text, "%s%s", with_control ? "Ctrl+" : "", name);
    return label;
}
