/* Rebinds keys and gamepad buttons. The menus' own keys are fixed, so there is always a way back.
 */
#include "ui/screens/settings/settings.h"
#include "ui/shell/dialog.h"
#include "ui/shell/dialog_border.h"

typedef struct {
    Action action;
    Border border;
} Capture;

static void draw_capture(Shell *shell, void *state) {
    static const char advice[] =
        "Press its new key or gamepad button. On a gamepad, you can hold LT as well.";
    Capture *capture = state;
    int width = border_room(shell, DIALOG_NARROW).width;
    BorderContent content = {.title = action_info[capture->action].title,
                             .width = DIALOG_NARROW,
                             .content_height = typeset_height(shell->painter, advice, width, 1)};
    typeset_paragraph(shell->painter, border_draw(&capture->border, shell, content), advice,
                      (TextStyle){.colour = COLOUR_TEXT});
}

static void tell_of_exchange(Shell *shell, Action loser) {
    InputLabel keys = input_labels(shell->input, loser);
    if (keys.text[0] == '\0')
        shell_toast(shell, "\"%s\" had that one, and now has none.", action_info[loser].title);
    else
        shell_toast(shell, "\"%s\" had that one, and now has %s.", action_info[loser].title,
                    keys.text);
}

static void capture_press(Shell *shell, void *state, Press press) {
    const Capture *capture = state;
    shell_close(shell);
    if (press.action == ACTION_BACK)
        return;
    Rebinding result = keymap_rebind(&shell->settings.bindings, input_layout(shell->input),
                                     capture->action, input_last_stroke(shell->input));
    if (!result.done)
        shell_toast(shell, "\"%s\" has no room for another key.",
                    action_info[capture->action].title);
    else if (result.taken_from != ACTION_NONE)
        tell_of_exchange(shell, result.taken_from);
    shell_apply_settings(shell);
}

static void capture_point(Shell *shell, void *state, Pointer pointer) {
    const Capture *capture = state;
    if (border_is_left_by(&capture->border, pointer))
        shell_close(shell);
}

static void start_capture(Choice choice) {
    static const ScreenType type = {.context = INPUT_CAPTURE,
                                    .draw = draw_capture,
                                    .press = capture_press,
                                    .point = capture_point};
    Capture *capture = shell_open(choice.shell, &type, sizeof *capture);
    capture->action = (Action)choice.index;
}

static void reset(Choice choice) {
    choice.shell->settings.bindings = default_bindings;
    shell_apply_settings(choice.shell);
    shell_close(choice.shell);
}

static void fill_question(Shell *shell, void *state, Dialog *dialog) {
    (void)shell;
    (void)state;
    dialog_set_title(dialog, "Reset every key and button?");
    menu_add(&dialog->menu, (MenuRow){.label = "Keep mine", .choose = dialog_dismiss});
    menu_add(&dialog->menu, (MenuRow){.label = "Reset them", .choose = reset});
}

static void ask_to_reset(Shell *shell) {
    static const DialogType type = {.width = DIALOG_NARROW, .fill = fill_question};
    dialog_open(shell, &type, 0);
}

static InputLabel labels_or_none(const Input *input, Action action, bool on_pad) {
    InputLabel labels = input_labels_on(input, action, on_pad);
    return labels.text[0] == '\0' ? (InputLabel){"none"} : labels;
}

static void fill(Shell *shell, void *state, Dialog *dialog) {
    (void)state;
    bool on_pad = input_uses_pad(shell->input);
    dialog_set_title(dialog, on_pad ? "Gamepad buttons" : "Keys");
    for (Action action = ACTION_NORTH; action < ACTION_BINDABLE_END; action++) {
        InputLabel here = labels_or_none(shell->input, action, on_pad);
        InputLabel there = labels_or_none(shell->input, action, !on_pad);
        char detail[LINE_SIZE];
        text_format(detail, sizeof detail, "On %s: %s", on_pad ? "the keyboard" : "a gamepad",
                    there.text);
        menu_add(&dialog->menu, (MenuRow){action_info[action].title, here.text, detail,
                                          .index = (int)action, .choose = start_capture});
    }
    menu_add(
        &dialog->menu,
        (MenuRow){.label = "Reset all", .detail = "Back to how they began.", .open = ask_to_reset});
}

void key_list_open(Shell *shell) {
    static const DialogType type = {.width = DIALOG_MEDIUM, .fill = fill};
    dialog_open(shell, &type, 0);
}
