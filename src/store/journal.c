#include "store/journal.h"

#include "engine/content/story.h"
#include "store/file.h"

/* Each note is a file of its own, so that two copies of the game cannot undo each other's finds. */
static bool note_path(int note, Path *path, Error *error) {
    return paths_data(path_format("journal/note-%d", note + 1).text, path, error);
}

int journal_notes(void) {
    int notes = 0;
    for (int note = 0; note < NOTE_COUNT; note++) {
        Path path;
        Error error;
        if (note_path(note, &path, &error) && file_exists(path.text))
            notes |= 1 << note;
    }
    return notes;
}

bool journal_add(int notes, Error *error) {
    int new_notes = notes ? notes & ~journal_notes() : 0;
    for (int note = 0; note < NOTE_COUNT; note++) {
        Path path;
        if ((new_notes & 1 << note) &&
            !(note_path(note, &path, error) && paths_make_parents(path.text, error) &&
              file_replace(path.text, &(Bytes){0}, NULL, error)))
            return false;
    }
    return true;
}
