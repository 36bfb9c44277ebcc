#include "store/runs/save_slot.h"

static Path previous_of(const char *path) {
    return path_format("%s.previous", path);
}

bool save_slot_open(SaveSlot *slot, const char *path, Error *error) {
    *slot = (SaveSlot){.path = path_format("%s", path), .previous = previous_of(path)};
    LockResult result = file_lock(&slot->lock, path, error);
    slot->found = disk_status(path);
    return result != LOCK_BUSY;
}

void save_slot_close(SaveSlot *slot) {
    file_unlock(&slot->lock);
}

bool save_slot_claim(SaveSlot *slot, Error *error) {
    slot->holds_stale = !file_exists(slot->path.text);
    if (slot->holds_stale ||
        (!file_has_content(slot->path.text) && !file_has_content(slot->previous.text)))
        return true;
    Save save;
    Error problem;
    if (save_slot_peek(slot->path.text, &save, &problem) != READ_OK)
        return error_set(error, "%s. It is left as it is: save to another file", problem.message);
    save_free(&save);
    return error_set(error,
                     "%s holds an unfinished run; resume it with --continue, "
                     "or save to another file",
                     slot->path.text);
}

static bool is_damage(ReadResult result) {
    return result == READ_DAMAGED || result == READ_CUT_SHORT || result == READ_FOREIGN;
}

ReadResult save_slot_peek(const char *path, Save *save, Error *problem) {
    ReadResult result = save_read(path, save, problem);
    if (result == READ_OK)
        problem->message[0] = '\0';
    Error unused;
    if ((is_damage(result) || result == READ_MISSING) &&
        save_read(previous_of(path).text, save, &unused) == READ_OK)
        return READ_OK;
    return result;
}

static void set_damaged_aside(const char *path, Error *problem) {
    Path aside;
    Error failure;
    if (file_set_aside(path, &aside, &failure))
        text_append(problem->message, sizeof problem->message, ". It is set aside as %s",
                    aside.text);
}

/* Nothing shows that a foreign file with no save before it was ever ours, so it stays. */
static void handle_unreadable(SaveSlot *slot, ReadResult result, Error *problem) {
    bool has_previous = file_exists(slot->previous.text);
    if (result == READ_MISSING && !has_previous)
        error_set(problem, "there is no run to continue in %s (a finished run leaves no save)",
                  slot->path.text);
    if (!slot->lock.held || !(is_damage(result) || result == READ_MISSING) ||
        (result == READ_FOREIGN && !has_previous))
        return;
    set_damaged_aside(slot->path.text, problem);
    Save older;
    Error cause;
    if (is_damage(save_read(slot->previous.text, &older, &cause))) {
        text_append(problem->message, sizeof problem->message, ". The save before it is damaged");
        set_damaged_aside(slot->previous.text, problem);
    }
    save_free(&older);
}

bool save_slot_load(SaveSlot *slot, Save *save, Error *problem) {
    ReadResult result = save_slot_peek(slot->path.text, save, problem);
    if (result != READ_OK) {
        handle_unreadable(slot, result, problem);
        return false;
    }
    if (problem->message[0]) {
        if (slot->lock.held)
            set_damaged_aside(slot->path.text, problem);
        slot->holds_damaged = file_exists(slot->path.text);
        if (!slot->holds_damaged)
            slot->found = (DiskStatus){0};
        text_append(problem->message, sizeof problem->message,
                    ". The run goes on from the save before it, at turn %d", save->summary.turn);
    }
    return true;
}

static bool is_as_found(const SaveSlot *slot, Error *error) {
    DiskStatus now = disk_status(slot->path.text);
    return (now.number == slot->found.number &&
            now.changed_seconds == slot->found.changed_seconds && now.size == slot->found.size) ||
           error_set(error, "another copy of the game has changed %s", slot->path.text);
}

/* Without a real lock another copy may save here, and then its run must stay. */
static bool take_turn(SaveSlot *slot, Error *error) {
    if (slot->lock.held && !slot->lock.on_trust)
        return true;
    if (!paths_make_parents(slot->path.text, error) ||
        file_lock(&slot->lock, slot->path.text, error) != LOCK_TAKEN)
        return false;
    if (is_as_found(slot, error))
        return true;
    file_unlock(&slot->lock);
    return false;
}

static bool prepare(SaveSlot *slot, Error *error) {
    Path aside;
    if (!take_turn(slot, error) ||
        (slot->holds_damaged && !file_set_aside(slot->path.text, &aside, error)))
        return false;
    slot->found = disk_status(slot->path.text);
    slot->holds_damaged = false;
    slot->holds_stale = slot->holds_stale && !file_remove(slot->previous.text, error);
    return !slot->holds_stale;
}

bool save_slot_store(SaveSlot *slot, const Save *save, Error *error) {
    if (!prepare(slot, error))
        return false;
    bool stored = save_write(slot->path.text, save, slot->previous.text, error);
    slot->found = disk_status(slot->path.text);
    return stored;
}

/* The older goes first: a crash in between must not turn the run back. */
bool save_slot_clear(SaveSlot *slot, Error *error) {
    if (!file_exists(slot->path.text) && !file_exists(slot->previous.text))
        return true;
    if (!prepare(slot, error) || !file_remove(slot->previous.text, error))
        return false;
    bool removed = file_remove(slot->path.text, error);
    slot->found = disk_status(slot->path.text);
    return removed && file_remove(path_format("%s.new", slot->path.text).text, error);
}

bool save_slot_set_aside(SaveSlot *slot, Error *error) {
    Path aside;
    return prepare(slot, error) &&
           (!file_exists(slot->previous.text) ||
            file_set_aside(slot->previous.text, &aside, error)) &&
           (!file_exists(slot->path.text) || file_set_aside(slot->path.text, &aside, error));
}
