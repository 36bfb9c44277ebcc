#include "store/runs/journal.h"

#include "store/files/file.h"

/* Each note is a file of its own, so that two copies of the game cannot undo each other's finds. */
static bool note_path(const Story *story, int note, Path *path, Error *error) {
    return paths_data(path_format("journal/%s-%d", story->note_name, note + 1).text, path, error);
}

int journal_notes(const Story *story) {
    int notes = 0;
    for (int note = 0; note < story->note_count; note++) {
        Path path;
        Error error;
        if (note_path(story, note, &path, &error) && file_exists(path.text))
            notes |= 1 << note;
    }
    return notes;
}

bool journal_add(const Story *story, int notes, Error *error) {
    if (!story || notes == 0)
        return true;
    int new_notes = notes & ~journal_notes(story);
    for (int note = 0; note < story->note_count; note++) {
        Path path;
        if ((new_notes & 1 << note) &&
            !(note_path(story, note, &path, error) && paths_make_parents(path.text, error) &&
              file_replace(path.text, &(Bytes){0}, NULL, error)))
            return false;
    }
    return true;
}
