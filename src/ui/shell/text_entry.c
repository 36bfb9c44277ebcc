#include "ui/shell/text_entry.h"

#include "base/number.h"
#include "ui/shell/dialog_border.h"

enum { COLUMNS = 12, CHARACTER_ROWS = 4, ROWS = CHARACTER_ROWS + 1 };
enum {
    WIDTH = 380,
    FIELD_HEIGHT = 20,
    NOTE_HEIGHT = 2 * LINE_HEIGHT + 4,
    KEY_HEIGHT = 18,
    GAP = 4
};

static const char characters[2][CHARACTER_ROWS][COLUMNS + 1] = {
    {"1234567890-+", "qwertyuiop()", "asdfghjkl:'\"", "zxcvbnm,.!?/"},
    {"!@#$%^&*<>_=", "QWERTYUIOP[]", "ASDFGHJKL;`~", "ZXCVBNM,.{}|"}};

/* The bottom row's keys are wider. */
typedef enum { WIDE_SHIFT, WIDE_SPACE, WIDE_ERASE, WIDE_DONE, WIDE_COUNT } WideKey;
static const char *const wide_labels[WIDE_COUNT] = {"Shift", "Space", "Erase", "Done"};
enum { WIDE_SPAN = COLUMNS / WIDE_COUNT };

typedef struct {
    TextRequest request;
    const Shell *shell;
    char text[LINE_SIZE];
    int caret; /* in bytes */
    Error refusal;
    bool shifted;
    Point key; /* under the cursor */
    Border border;
    Rect keys; /* as last drawn */
} TextEntry;

static void insert(TextEntry *entry, const char *typed) {
    char plain[LINE_SIZE], rest[LINE_SIZE];
    size_t room = (size_t)entry->request.size - strlen(entry->text);
    text_copy_plain(plain, room, typed, strcspn(typed, "\r\n"));
    text_copy(rest, sizeof rest, entry->text + entry->caret);
    entry->text[entry->caret] = '\0';
    text_append(entry->text, sizeof entry->text, "%s%s", plain, rest);
    entry->caret += (int)strlen(plain);
    entry->refusal.message[0] = '\0';
}

/* Where the caret would be, one character back or on. */
static int beside(const TextEntry *entry, int place, int step) {
    int length = (int)strlen(entry->text);
    do
        place = clamp(place + step, 0, length);
    while (place > 0 && text_is_continuation(entry->text[place]));
    return place;
}

static void erase(TextEntry *entry, int step) {
    int other = beside(entry, entry->caret, step);
    const char *rest = entry->text + max_of(entry->caret, other);
    entry->caret = min_of(entry->caret, other);
    memmove(entry->text + entry->caret, rest, strlen(rest) + 1);
    entry->refusal.message[0] = '\0';
}

static void finish(Shell *shell, TextEntry *entry) {
    const TextRequest *request = &entry->request;
    shell_close(shell);
    if (request->accept(shell, request->state, request->index, entry->text, &entry->refusal))
        return;
    audio_play(shell->audio, SOUND_BUMP);
    text_entry_open(shell, *request, entry->text);
    *(TextEntry *)shell_top(shell).state = *entry;
}

static void push_key(Shell *shell, TextEntry *entry) {
    Point key = entry->key;
    audio_play(shell->audio, SOUND_MENU_PICK);
    if (key.y < CHARACTER_ROWS)
        insert(entry, (char[]){characters[entry->shifted][key.y][key.x], '\0'});
    else if (key.x / WIDE_SPAN == WIDE_SHIFT)
        entry->shifted = !entry->shifted;
    else if (key.x / WIDE_SPAN == WIDE_SPACE)
        insert(entry, " ");
    else if (key.x / WIDE_SPAN == WIDE_ERASE)
        erase(entry, -1);
    else
        finish(shell, entry);
}

static int width_between(Painter *painter, const TextEntry *entry, int from, int to) {
    char part[LINE_SIZE];
    text_format(part, sizeof part, "%.*s", to - from, entry->text + from);
    return typeset_width(painter, part, 1);
}

/* A long text is shown from as far back as leaves the caret in sight. */
static void draw_field(Painter *painter, Rect field, const TextEntry *entry) {
    widget_card(painter, field, entry->refusal.message[0] ? COLOUR_DANGER : COLOUR_BORDER);
    Rect room = rect_inset(field, GAP);
    int first = 0;
    while (width_between(painter, entry, first, entry->caret) > room.width - 4 * GAP)
        first = beside(entry, first, 1);
    typeset_line(painter, room, entry->text + first, (TextStyle){.may_elide = true});
    room.x += width_between(painter, entry, first, entry->caret);
    painter_fill(painter, rect_cut_left(&room, 1), COLOUR_ACCENT);
}

static void draw_key(Shell *shell, const TextEntry *entry, Point key, int span, const char *label) {
    int width = entry->keys.width / COLUMNS;
    Rect area = {entry->keys.x + key.x * width, entry->keys.y + key.y * KEY_HEIGHT, span * width,
                 KEY_HEIGHT};
    bool current = rect_contains((Rect){key.x, key.y, span, 1}, entry->key) &&
                   (shell->pointing || input_uses_pad(shell->input));
    widget_button(shell->painter, rect_inset(area, 1), label, current);
}

static void draw_keys(Shell *shell, const TextEntry *entry) {
    for (int y = 0; y < CHARACTER_ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            draw_key(shell, entry, (Point){x, y}, 1,
                     (char[]){characters[entry->shifted][y][x], '\0'});
    for (int i = 0; i < WIDE_COUNT; i++)
        draw_key(shell, entry, (Point){i * WIDE_SPAN, CHARACTER_ROWS}, WIDE_SPAN, wide_labels[i]);
}

static void draw(Shell *shell, void *state) {
    TextEntry *entry = state;
    bool on_pad = input_uses_pad(shell->input), refused = entry->refusal.message[0];
    Rect room = border_draw(
        &entry->border, shell,
        (BorderContent){
            .title = entry->request.title,
            .hints = {{input_label(shell->input, ACTION_CONFIRM), on_pad ? "Press" : "Done"},
                      {input_label(shell->input, ACTION_ERASE), "Erase"}},
            .width = WIDTH,
            .content_height = FIELD_HEIGHT + GAP + NOTE_HEIGHT + ROWS * KEY_HEIGHT});
    draw_field(shell->painter, rect_cut_top(&room, FIELD_HEIGHT), entry);
    rect_cut_top(&room, GAP);
    typeset_paragraph(
        shell->painter, rect_cut_top(&room, NOTE_HEIGHT),
        refused ? entry->refusal.message : entry->request.advice,
        (TextStyle){.colour = refused ? COLOUR_DANGER : COLOUR_MUTED, .may_elide = refused});
    entry->keys = (Rect){room.x, room.y, room.width / COLUMNS * COLUMNS, ROWS * KEY_HEIGHT};
    draw_keys(shell, entry);
}

static void take_pad(Shell *shell, TextEntry *entry, Action action) {
    if (action_is_move(action)) {
        Direction way = (Direction)(action - ACTION_NORTH);
        bool is_wide = entry->key.y == CHARACTER_ROWS && (way == EAST || way == WEST);
        Point key = point_ahead(entry->key, way, is_wide ? WIDE_SPAN : 1);
        entry->key = (Point){(key.x + COLUMNS) % COLUMNS, (key.y + ROWS) % ROWS};
    } else if (action == ACTION_CONFIRM) {
        push_key(shell, entry);
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        entry->caret = beside(entry, entry->caret, action == ACTION_PAGE_UP ? -1 : 1);
    }
}

/* Space types, and so does not confirm. */
static void take_key(Shell *shell, TextEntry *entry, Action action, Key key) {
    if (action == ACTION_EAST || action == ACTION_WEST)
        entry->caret = beside(entry, entry->caret, action == ACTION_WEST ? -1 : 1);
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        entry->caret = action == ACTION_FIRST ? 0 : (int)strlen(entry->text);
    else if (key == KEY_ENTER)
        finish(shell, entry);
}

static void take_press(Shell *shell, void *state, Press press) {
    TextEntry *entry = state;
    Key key = input_last_stroke(shell->input).typed;
    if (press.action == ACTION_BACK)
        shell_close(shell);
    else if (press.action == ACTION_ERASE)
        erase(entry, key == KEY_DELETE ? 1 : -1);
    else if (key_is_pad(key))
        take_pad(shell, entry, press.action);
    else
        take_key(shell, entry, press.action, key);
}

/* A click that misses the panel does not throw away what has been typed. */
static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    TextEntry *entry = state;
    bool clicks = pointer.kind == POINTER_CLICK;
    if (clicks && rect_contains(entry->border.back_button, pointer.at))
        shell_close(shell);
    if (!rect_contains(entry->keys, pointer.at))
        return;
    Point within = rect_local(entry->keys, pointer.at);
    entry->key = (Point){within.x * COLUMNS / entry->keys.width, within.y / KEY_HEIGHT};
    if (clicks)
        push_key(shell, entry);
}

static bool take_text(Shell *shell, void *state, const SDL_Event *event) {
    if (event->type == SDL_TEXTINPUT) {
        insert(state, event->text.text);
        return true;
    }
    if (!input_is_paste(shell->input, event))
        return false;
    char *pasted = SDL_GetClipboardText();
    insert(state, pasted);
    SDL_free(pasted);
    return true;
}

/* However it was closed, text input must end with it, unless another field has taken its place. */
static void destroy(void *state) {
    const Shell *shell = ((TextEntry *)state)->shell;
    if (shell->screens.count == 0 || shell_top(shell).type->destroy != destroy)
        input_want_text(shell->input, false);
}

void text_entry_open(Shell *shell, TextRequest request, const char *text) {
    static const ScreenType type = {.context = INPUT_TYPING,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .intercept = take_text,
                                    .destroy = destroy};
    TextEntry *entry = shell_open(shell, &type, sizeof *entry);
    *entry = (TextEntry){.request = request, .shell = shell, .key = {0, 1}};
    insert(entry, text);
    input_want_text(shell->input, true);
}
