#include "editor/text/undo.h"

#include "base/number.h"

static void forget_undone(UndoLog *log) {
    while (log->changes.count > log->done) {
        Change *change = &log->changes.items[--log->changes.count];
        ARRAY_FREE(change->before);
        ARRAY_FREE(change->after);
    }
}

void undo_record(UndoLog *log, const Bytes *before, const Bytes *after, bool continues) {
    int shorter = min_of(before->count, after->count);
    int head = 0, tail = 0;
    while (head < shorter && before->items[head] == after->items[head])
        head++;
    while (head + tail < shorter &&
           before->items[before->count - 1 - tail] == after->items[after->count - 1 - tail])
        tail++;
    Change change = {.start = head, .continues = continues && log->done > 0};
    bytes_append(&change.before, before->items + head, (size_t)(before->count - head - tail));
    bytes_append(&change.after, after->items + head, (size_t)(after->count - head - tail));
    forget_undone(log);
    ARRAY_PUSH(log->changes, change);
    log->done++;
}

static void exchange(Bytes *text, int start, const Bytes *out, const Bytes *in) {
    int rest = start + out->count;
    Bytes result = {0};
    bytes_append(&result, text->items, (size_t)start);
    bytes_append(&result, in->items, (size_t)in->count);
    bytes_append(&result, text->items + rest, (size_t)(text->count - rest));
    ARRAY_FREE(*text);
    *text = result;
}

bool undo_step_back(UndoLog *log, Bytes *text) {
    if (log->done == 0)
        return false;
    const Change *change = NULL;
    do {
        change = &log->changes.items[--log->done];
        exchange(text, change->start, &change->after, &change->before);
    } while (change->continues);
    return true;
}

bool undo_step_on(UndoLog *log, Bytes *text) {
    if (log->done == log->changes.count)
        return false;
    do {
        const Change *change = &log->changes.items[log->done++];
        exchange(text, change->start, &change->before, &change->after);
    } while (log->done < log->changes.count && log->changes.items[log->done].continues);
    return true;
}

void undo_free(UndoLog *log) {
    log->done = 0;
    forget_undone(log);
    ARRAY_FREE(log->changes);
}
