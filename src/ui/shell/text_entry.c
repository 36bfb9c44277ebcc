#include "ui/shell/text_entry.h"

#include "base/number.h"
#include "ui/draw/targets.h"
#include "ui/draw/touch_button.h"
#include "ui/shell/clipboard.h"
#include "ui/shell/compact.h"
#include "ui/shell/dialog_border.h"
#include "ui/shell/key_board.h"

enum { WIDTH = 380, COMPACT_WIDTH = 600, FIELD_HEIGHT = 20, NOTE_LINES = 2, GAP = 4 };

typedef struct {
    TextRequest request;
    const Shell *shell;
    char text[LINE_SIZE];
    int caret; /* in bytes */
    Error refusal;
    KeyBoard board;
    Border border;
    Rect field;      /* as last drawn */
    int first_shown; /* likewise, in bytes */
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
    char character = '\0';
    BoardKey key = key_board_push(&entry->board, &character);
    audio_play(shell->audio, SOUND_MENU_PICK);
    if (key == BOARD_CHARACTER)
        insert(entry, (char[]){character, '\0'});
    else if (key == BOARD_ERASE)
        erase(entry, -1);
    else if (key == BOARD_DONE)
        finish(shell, entry);
}

static int width_between(Painter *painter, const TextEntry *entry, int from, int to) {
    char part[LINE_SIZE];
    text_format(part, sizeof part, "%.*s", to - from, entry->text + from);
    return typeset_width(painter, part, 1);
}

/* A long text is shown from as far back as leaves the caret in sight. */
static void draw_field(Painter *painter, Rect field, TextEntry *entry) {
    widget_card(painter, field, entry->refusal.message[0] ? COLOUR_DANGER : COLOUR_BORDER);
    Rect room = rect_centred(field, field.width - 2 * GAP, LINE_HEIGHT);
    int first = 0;
    while (width_between(painter, entry, first, entry->caret) > room.width - 4 * GAP)
        first = beside(entry, first, 1);
    entry->field = field;
    entry->first_shown = first;
    if (layout_is_compact(painter))
        painter_note_target(painter, field, "The text");
    typeset_line(painter, room, entry->text + first, (TextStyle){.may_elide = true});
    room.x += width_between(painter, entry, first, entry->caret);
    painter_fill(painter, rect_cut_left(&room, 1), COLOUR_ACCENT);
}

static void place_caret(Painter *painter, TextEntry *entry, int x) {
    int first = min_of(entry->first_shown, (int)strlen(entry->text));
    entry->caret = first;
    while (entry->text[entry->caret] &&
           entry->field.x + GAP + width_between(painter, entry, first, entry->caret) < x - 2)
        entry->caret = beside(entry, entry->caret, 1);
}

static void draw(Shell *shell, void *state) {
    TextEntry *entry = state;
    Painter *painter = shell->painter;
    bool on_pad = input_uses_pad(shell->input), refused = entry->refusal.message[0];
    bool compact = layout_is_compact(painter);
    int width = compact ? COMPACT_WIDTH : WIDTH;
    int field_height = compact ? touch_button_side(painter) : FIELD_HEIGHT;
    int note_height = (NOTE_LINES + painter_is_narrow(painter)) * LINE_HEIGHT + GAP;
    int keys_height = key_board_fit(&entry->board, painter, border_room(shell, width).width);
    Rect room = border_draw(
        &entry->border, shell,
        (BorderContent){
            .title = entry->request.title,
            .hints = {{input_label(shell->input, ACTION_CONFIRM), on_pad ? "Press" : "Done"},
                      {input_label(shell->input, ACTION_ERASE), "Erase"}},
            .width = width,
            .content_height = field_height + GAP + note_height + keys_height});
    key_board_draw(&entry->board, painter, rect_cut_bottom(&room, keys_height),
                   shell->pointing || on_pad);
    draw_field(painter, rect_cut_top(&room, field_height), entry);
    rect_cut_top(&room, GAP);
    if (room.height >= LINE_HEIGHT)
        typeset_paragraph(
            painter, room, refused ? entry->refusal.message : entry->request.advice,
            (TextStyle){.colour = refused ? COLOUR_DANGER : COLOUR_MUTED, .may_elide = refused});
}

static void take_pad(Shell *shell, TextEntry *entry, Action action) {
    if (action_is_move(action)) {
        key_board_move(&entry->board, (Direction)(action - ACTION_NORTH));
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
    /* Unlike a dialog it stays after a stray click outside, which would lose the typing. */
    if (clicks ? rect_contains(entry->border.back_button, pointer.at)
               : border_is_left_by(&entry->border, pointer))
        shell_close(shell);
    else if (clicks && rect_contains(entry->field, pointer.at))
        place_caret(shell->painter, entry, pointer.at.x);
    else if (key_board_point(&entry->board, pointer.at) && clicks)
        push_key(shell, entry);
}

static bool take_text(Shell *shell, void *state, const SDL_Event *event) {
    if (event->type == SDL_TEXTINPUT) {
        insert(state, event->text.text);
        return true;
    }
    if (!input_is_paste(shell->input, event))
        return false;
    char *pasted = clipboard_take();
    insert(state, pasted);
    free(pasted);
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
    *entry =
        (TextEntry){.request = request, .shell = shell, .board = key_board_make(request.numeric)};
    insert(entry, text);
    input_want_text(shell->input, true);
}
