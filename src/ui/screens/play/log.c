#include "ui/screens/play/log.h"

#include "ui/shell/dialog.h"

enum { MOST_LINES = 400, LINES_DROPPED = 100, PAST_THE_END = 1000000 };

static const Colour event_colours[EVENT_COUNT] = {
    [EVENT_TAKE_DAMAGE] = COLOUR_DANGER, [EVENT_TRAP] = COLOUR_DANGER,
    [EVENT_GET_HIT] = COLOUR_DANGER,     [EVENT_DEATH] = COLOUR_DANGER,
    [EVENT_HUNGER] = COLOUR_WARNING,     [EVENT_THEFT] = COLOUR_WARNING,
    [EVENT_RUST] = COLOUR_WARNING,       [EVENT_BAG_FULL] = COLOUR_WARNING,
    [EVENT_PICKUP] = COLOUR_GOOD,        [EVENT_HEAL] = COLOUR_GOOD,
    [EVENT_FOOD] = COLOUR_GOOD,          [EVENT_POTION_USED] = COLOUR_GOOD,
    [EVENT_WIN] = COLOUR_GOOD,           [EVENT_DOOR] = COLOUR_MUTED,
    [EVENT_REFUSED] = COLOUR_MUTED,      [EVENT_NOTE] = COLOUR_ACCENT,
    [EVENT_DESCEND] = COLOUR_ACCENT,
};

void log_add(Log *log, int turn, Colour colour, const char *text) {
    if (log->count == MOST_LINES) {
        log->count -= LINES_DROPPED;
        memmove(log->items, log->items + LINES_DROPPED, (size_t)log->count * sizeof *log->items);
    }
    LogLine line = {.turn = turn, .colour = colour};
    text_copy_plain(line.text, sizeof line.text, text, strlen(text));
    ARRAY_PUSH(*log, line);
}

void log_add_step(Log *log, const View *view) {
    for (int i = 0; i < view->events.count; i++) {
        const Event *event = &view->events.items[i];
        if (event->text[0])
            log_add(log, view->turn, event_colours[event->type], event->text);
    }
}

void log_add_messages(Log *log, const Messages *messages) {
    for (int i = 0; i < messages->count; i++) {
        const Message *message = &messages->lines[i];
        log_add(log, message->turn, event_colours[message->type], message->text);
    }
}

typedef struct {
    const Log *log;
} LogScreen;

static void fill(Shell *shell, void *state, Dialog *dialog) {
    const Log *log = ((LogScreen *)state)->log;
    dialog_set_heading(dialog, shell, "ui/eye", "Message log");
    if (log->count == 0)
        page_text(&dialog->page, COLOUR_MUTED, "Nothing has happened yet.");
    for (int i = 0; i < log->count; i++) {
        const LogLine *line = &log->items[i];
        char turn[32] = " ";
        if (i == 0 || line->turn != line[-1].turn)
            text_format(turn, sizeof turn, "Turn %d", line->turn);
        page_add(&dialog->page, (Paragraph){.colour = line->colour, .label = turn}, "%s",
                 line->text);
    }
}

void log_open(Shell *shell, const Log *log) {
    static const DialogType type = {.width = DIALOG_WIDE, .closed_by = ACTION_LOG, .fill = fill};
    LogScreen *screen = dialog_open(shell, &type, sizeof *screen);
    screen->log = log;
    dialog_start_at(shell, 0, PAST_THE_END);
}
