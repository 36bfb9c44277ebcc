#include "store/codecs/messages.h"

#include "base/text.h"

#include <string.h>

enum { DROPPED_AT_ONCE = 50 };

static void add(Messages *messages, int turn, const Event *event) {
    if (messages->count == MAX_MESSAGES) {
        messages->count -= DROPPED_AT_ONCE;
        memmove(messages->lines, messages->lines + DROPPED_AT_ONCE,
                (size_t)messages->count * sizeof(Message));
    }
    Message *message = &messages->lines[messages->count++];
    *message = (Message){.turn = turn, .type = event->type};
    text_copy(message->text, sizeof message->text, event->text);
}

void messages_add_step(Messages *messages, const View *view) {
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].text[0])
            add(messages, view->turn, &view->events.items[i]);
}
