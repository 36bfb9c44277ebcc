#include "ui/shell/keypad.h"

#include "store/runs/summary_text.h"
#include "ui/draw/touch_button.h"
#include "ui/shell/clipboard.h"
#include "ui/shell/compact.h"
#include "ui/shell/dialog_border.h"

#include <inttypes.h>

enum { COLUMNS = 3, ROWS = 4, KEY_ERASE = 9, KEY_DONE = 11, KEY_COUNT = COLUMNS * ROWS };
enum { WIDTH = 280, FIELD_HEIGHT = 20, NOTE_HEIGHT = 20, KEY_HEIGHT = 20 };
/* One more than 2^64-1 has, so that a longer number is refused and not cut to fit. */
enum { MOST_DIGITS = 21 };

static const char *const key_labels[KEY_COUNT] = {"1", "2", "3", "4",     "5", "6",
                                                  "7", "8", "9", "Erase", "0", "Done"};

typedef struct {
    NumberRequest request;
    char digits[MOST_DIGITS + 1];
    bool refused;
    int cursor;
    Border border;
    Rect keys[KEY_COUNT]; /* as last drawn */
} Keypad;

static void add_digits(Keypad *keypad, const char *text) {
    for (; *text; text++)
        if (*text >= '0' && *text <= '9')
            text_append(keypad->digits, sizeof keypad->digits, "%c", *text);
    keypad->refused = false;
}

static void erase_digit(Keypad *keypad) {
    size_t length = strlen(keypad->digits);
    keypad->digits[length - (length > 0)] = '\0';
    keypad->refused = false;
}

static void finish(Shell *shell, Keypad *keypad) {
    const NumberRequest *request = &keypad->request;
    uint64_t number = 0;
    keypad->refused = !text_to_number(keypad->digits, &number) || number < request->lowest ||
                      number > request->highest;
    if (keypad->refused)
        return;
    shell_close(shell);
    request->accept(shell, request->state, number);
}

static void push_key(Shell *shell, Keypad *keypad) {
    if (keypad->cursor == KEY_DONE)
        finish(shell, keypad);
    else if (keypad->cursor == KEY_ERASE)
        erase_digit(keypad);
    else
        add_digits(keypad, key_labels[keypad->cursor]);
    audio_play(shell->audio, keypad->refused ? SOUND_BUMP : SOUND_MENU_PICK);
}

static void draw_field(Painter *painter, Rect field, const Keypad *keypad) {
    char text[sizeof keypad->digits + 1];
    text_format(text, sizeof text, "%s_", keypad->digits);
    widget_card(painter, field, keypad->refused ? COLOUR_DANGER : COLOUR_BORDER);
    typeset_line(painter, field, text, (TextStyle){.align = ALIGN_CENTRE});
}

static void draw_range(Painter *painter, Rect box, const Keypad *keypad) {
    char text[LINE_SIZE];
    text_format(text, sizeof text, "%s %" PRIu64 " to %" PRIu64,
                keypad->refused ? "Must be" : "From", keypad->request.lowest,
                keypad->request.highest);
    typeset_line(painter, box, text,
                 (TextStyle){.colour = keypad->refused ? COLOUR_DANGER : COLOUR_MUTED,
                             .align = ALIGN_CENTRE});
}

static void draw_key(Painter *painter, Rect area, const char *label, bool current) {
    if (layout_is_compact(painter)) {
        touch_button_draw(painter, area, (TouchButton){.label = label, .chosen = current});
        return;
    }
    widget_button(painter, rect_inset(area, 1), label, current);
    if (current)
        painter_outline(painter, area, COLOUR_ACCENT);
}

static void draw(Shell *shell, void *state) {
    Keypad *keypad = state;
    int height = layout_is_compact(shell->painter) ? touch_button_side(shell->painter) : KEY_HEIGHT;
    Rect room =
        border_draw(&keypad->border, shell,
                    (BorderContent){.title = keypad->request.title,
                                    .hints = {{input_label(shell->input, ACTION_CONFIRM), "Press"},
                                              {input_label(shell->input, ACTION_ERASE), "Erase"}},
                                    .width = WIDTH,
                                    .content_height = FIELD_HEIGHT + NOTE_HEIGHT + ROWS * height});
    draw_field(shell->painter, rect_cut_top(&room, FIELD_HEIGHT), keypad);
    draw_range(shell->painter, rect_cut_top(&room, NOTE_HEIGHT), keypad);
    int width = room.width / COLUMNS;
    for (int i = 0; i < KEY_COUNT; i++) {
        keypad->keys[i] =
            (Rect){room.x + i % COLUMNS * width, room.y + i / COLUMNS * height, width, height};
        draw_key(shell->painter, keypad->keys[i], key_labels[i], i == keypad->cursor);
    }
}

static void move_cursor(Keypad *keypad, Direction direction) {
    Point at = point_step((Point){keypad->cursor % COLUMNS, keypad->cursor / COLUMNS}, direction);
    keypad->cursor = (at.y + ROWS) % ROWS * COLUMNS + (at.x + COLUMNS) % COLUMNS;
}

static void take_typing(Keypad *keypad, Stroke stroke) {
    Key digit = stroke_digit(stroke);
    if (digit == KEY_NONE)
        return;
    add_digits(keypad, (char[]){(char)digit, '\0'});
    keypad->cursor = KEY_DONE;
}

static void take_press(Shell *shell, void *state, Press press) {
    Keypad *keypad = state;
    if (action_is_move(press.action))
        move_cursor(keypad, (Direction)(press.action - ACTION_NORTH));
    else if (press.action == ACTION_ERASE)
        erase_digit(keypad);
    else if (press.action == ACTION_CONFIRM)
        push_key(shell, keypad);
    else if (press.action == ACTION_BACK)
        shell_close(shell);
    else if (press.action == ACTION_OTHER)
        take_typing(keypad, input_last_stroke(shell->input));
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Keypad *keypad = state;
    if (border_is_left_by(&keypad->border, pointer)) {
        shell_close(shell);
        return;
    }
    for (int i = 0; i < KEY_COUNT; i++) {
        if (!rect_contains(keypad->keys[i], pointer.at))
            continue;
        keypad->cursor = i;
        if (pointer.kind == POINTER_CLICK)
            push_key(shell, keypad);
    }
}

/* Of a shared result line, only the seed is wanted. */
static bool take_paste(Shell *shell, void *state, const SDL_Event *event) {
    Keypad *keypad = state;
    if (!input_is_paste(shell->input, event))
        return false;
    char *text = clipboard_take();
    add_digits(keypad, summary_text_seed_part(text));
    free(text);
    keypad->cursor = KEY_DONE;
    return true;
}

void keypad_open(Shell *shell, NumberRequest request) {
    static const ScreenType type = {.context = INPUT_TYPING,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .intercept = take_paste};
    Keypad *keypad = shell_open(shell, &type, sizeof *keypad);
    *keypad = (Keypad){.request = request, .cursor = KEY_DONE};
}
