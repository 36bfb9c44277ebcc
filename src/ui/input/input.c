#include "ui/input/input.h"

#include "base/memory.h"
#include "base/text.h"
#include "ui/input/gamepad.h"
#include "ui/input/keyboard.h"
#include "ui/input/text_gate.h"

struct Input {
    const Bindings *bindings;
    Keyboard keyboard;
    TextGate gate;
    Gamepad pad;
    Stroke last_stroke;
    bool uses_pad;
    bool hold_ended;
};

enum {
    IN_PLAY = 1U << INPUT_PLAY,
    IN_WATCH = 1U << INPUT_WATCH,
    IN_CAPTURE = 1U << INPUT_CAPTURE,
    IN_MENU = 1U << INPUT_MENU,
    IN_MENUS = IN_MENU | 1U << INPUT_TYPING,
};

typedef struct {
    Action action;
    unsigned contexts;
    Key keys[3];
} FixedKeys;

static const FixedKeys fixed_keys[] = {
    {ACTION_MENU, IN_PLAY | IN_WATCH, {KEY_ESCAPE, PAD_START}},
    /* B only opens and closes the aim, so backing out of menus in a hurry never costs a turn. */
    {ACTION_HERO_MOVE, IN_PLAY, {PAD_B}},
    {ACTION_BACK, IN_MENUS | IN_CAPTURE, {KEY_ESCAPE, PAD_B, PAD_START}},
    {ACTION_CONFIRM, IN_MENUS, {KEY_ENTER, KEY_SPACE, PAD_A}},
    {ACTION_NORTH, IN_MENUS, {KEY_UP, PAD_UP}},
    {ACTION_EAST, IN_MENUS, {KEY_RIGHT, PAD_RIGHT}},
    {ACTION_SOUTH, IN_MENUS, {KEY_DOWN, PAD_DOWN}},
    {ACTION_WEST, IN_MENUS, {KEY_LEFT, PAD_LEFT}},
    {ACTION_PAGE_UP, IN_MENUS | IN_WATCH, {KEY_PAGE_UP, PAD_LB}},
    {ACTION_PAGE_DOWN, IN_MENUS | IN_WATCH, {KEY_PAGE_DOWN, PAD_RB}},
    {ACTION_FIRST, IN_MENUS | IN_WATCH, {KEY_HOME}},
    {ACTION_LAST, IN_MENUS | IN_WATCH, {KEY_END}},
    {ACTION_ERASE, IN_MENUS, {KEY_BACKSPACE, KEY_DELETE, PAD_X}},
    {ACTION_PAUSE, IN_WATCH, {KEY_SPACE, PAD_A}},
    {ACTION_FASTER, IN_WATCH, {'+', '=', PAD_Y}},
    {ACTION_FASTER, IN_WATCH, {KEY_NUMPAD_PLUS}},
    {ACTION_SLOWER, IN_WATCH, {'-', KEY_NUMPAD_MINUS, PAD_X}},
};

Input *input_create(const Bindings *bindings) {
    Input *input = memory_zeroed(1, sizeof *input);
    input->bindings = bindings;
    keyboard_start(&input->keyboard);
    text_gate_install(&input->gate);
    return input;
}

void input_destroy(Input *input) {
    if (!input)
        return;
    text_gate_remove(&input->gate);
    gamepad_stop(&input->pad);
    free(input);
}

bool input_wait_event(Input *input, SDL_Event *event, int timeout_ms) {
    return gamepad_wait_event(&input->pad, event, timeout_ms);
}

int input_poll_delay(const Input *input) {
    return gamepad_poll_delay(&input->pad);
}

static Action fixed_action(Key key, InputContext context) {
    for (int row = 0; row < COUNT_OF(fixed_keys); row++)
        for (int i = 0; i < COUNT_OF(fixed_keys[row].keys); i++)
            if (fixed_keys[row].keys[i] == key && (fixed_keys[row].contexts & 1U << context))
                return fixed_keys[row].action;
    return ACTION_NONE;
}

static bool types_text(Key key) {
    return key_is_character(key) || (key >= KEY_NUMPAD_PLUS && key <= KEY_NUMPAD(9));
}

static Action action_of(const Input *input, Stroke stroke, InputContext context) {
    Action action = fixed_action(stroke.typed, context);
    if (action != ACTION_NONE)
        return action;
    if (context == INPUT_CAPTURE || (context == INPUT_TYPING && types_text(stroke.typed)))
        return ACTION_OTHER;
    Bindings fitted = keymap_fit(input->bindings, &input->keyboard.layout);
    action = keymap_action(&fitted, stroke);
    return action == ACTION_NONE ? ACTION_OTHER : action;
}

Press input_translate(Input *input, const SDL_Event *event, InputContext context) {
    text_gate_update(&input->gate);
    Key button = gamepad_read(&input->pad, event);
    bool from_pad = button != KEY_NONE;
    Stroke stroke = from_pad ? (Stroke){button, button}
                             : keyboard_read(&input->keyboard, event, input->bindings);
    if (event->type == SDL_MOUSEBUTTONDOWN)
        input->uses_pad = false;
    if (stroke.typed == KEY_NONE)
        return (Press){0};

    Press press = {action_of(input, stroke, context),
                   from_pad ? input->pad.repeat : input->keyboard.repeat};
    bool may_repeat =
        press.action == ACTION_OTHER ? context == INPUT_TYPING : action_info[press.action].repeats;
    if (press.repeat && (input->hold_ended || !may_repeat))
        return (Press){0};
    input->hold_ended = false;
    input->uses_pad = from_pad;
    input->last_stroke = stroke;
    return press;
}

bool input_is_paste(const Input *input, const SDL_Event *event) {
    return keyboard_is_paste(&input->keyboard, event);
}

Key input_shortcut(const Input *input, const SDL_Event *event) {
    return keyboard_shortcut(&input->keyboard, event);
}

void input_want_text(Input *input, bool wanted) {
    text_gate_hold_open(&input->gate, wanted);
}

void input_end_hold(Input *input) {
    input->hold_ended = true;
}

Action input_lean(const Input *input) {
    Key lean = gamepad_lean(&input->pad);
    return lean == KEY_NONE ? ACTION_NONE : (Action)(ACTION_NORTH + lean - PAD_UP);
}

bool input_uses_pad(const Input *input) {
    return input->uses_pad;
}

typedef struct {
    Key keys[KEYS_PER_ACTION + 1]; /* one may be fixed */
    int count;
} KeyList;

static void list_if_on(KeyList *list, Key key, bool on_pad) {
    if (key != KEY_NONE && key_is_pad(key) == on_pad)
        list->keys[list->count++] = key;
}

static KeyList keys_of(const Input *input, Action action, bool on_pad) {
    KeyList list = {0};
    if (action < ACTION_BINDABLE_END) {
        const Layout *layout = &input->keyboard.layout;
        Bindings fitted = keymap_fit(input->bindings, layout);
        for (int i = 0; i < bindings_count(&fitted, action); i++)
            list_if_on(&list, keymap_stroke(layout, action, fitted.keys[action][i]).typed, on_pad);
    }
    for (int row = 0; row < COUNT_OF(fixed_keys) && !action_is_move(action); row++)
        for (int i = 0; fixed_keys[row].action == action && i < COUNT_OF(fixed_keys[row].keys); i++)
            list_if_on(&list, fixed_keys[row].keys[i], on_pad);
    return list;
}

static InputLabel label_of(const Input *input, Action action, bool on_pad, int most) {
    KeyList list = keys_of(input, action, on_pad);
    if (action == ACTION_PREVIEW && on_pad && list.count == 0)
        return (InputLabel){"R-stick"};
    InputLabel label = {""};
    for (int i = 0; i < list.count && i < most; i++) {
        char text[KEY_TEXT_SIZE];
        key_write_label(list.keys[i], text);
        text_append(label.text, sizeof label.text, "%s%s", i > 0 ? " / " : "", text);
    }
    return label;
}

InputLabel input_label(const Input *input, Action action) {
    return label_of(input, action, input->uses_pad, 1);
}

InputLabel input_labels(const Input *input, Action action) {
    return input_labels_on(input, action, input->uses_pad);
}

InputLabel input_labels_on(const Input *input, Action action, bool on_pad) {
    return label_of(input, action, on_pad, KEYS_PER_ACTION);
}

Stroke input_last_stroke(const Input *input) {
    return input->last_stroke;
}

const Layout *input_layout(const Input *input) {
    return &input->keyboard.layout;
}
