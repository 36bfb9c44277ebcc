/* Each fact is a file of its own, so that two copies of the game cannot undo each other's. */
#include "store/runs/progress.h"

#include "store/files/file.h"

#include <string.h>

static Path path_of(const char *id, const char *fact) {
    Path path;
    Error no_folder;
    return paths_data(path_format("progress/%s.%s", id, fact).text, &path, &no_folder) ? path
                                                                                       : (Path){0};
}

int progress_turn(const char *id) {
    Bytes text = {0};
    uint64_t turn = 0;
    bool read = file_read(path_of(id, "turn").text, 1, &text);
    ARRAY_PUSH(text, '\0');
    read = read && text_to_number(text.items, &turn) && turn <= PROGRESS_ENDED;
    ARRAY_FREE(text);
    return read ? (int)turn : PROGRESS_UNKNOWN;
}

void progress_note_turn(const Summary *run) {
    char digits[16];
    text_format(digits, sizeof digits, "%d",
                run->state == STATE_PLAYING ? run->turn : PROGRESS_ENDED);
    file_jot(path_of(run->id, "turn").text,
             &(Bytes){.items = digits, .count = (int)strlen(digits)});
}

void progress_recall_marks(const char *id, Marks *marks) {
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        marks->has[mark] = marks->has[mark] || file_exists(path_of(id, mark_names[mark]).text);
}

void progress_note_marks(const char *id, Marks marks, Marks known) {
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (marks.has[mark] && !known.has[mark])
            file_jot(path_of(id, mark_names[mark]).text, &(Bytes){0});
}

void progress_forget(const char *id) {
    Error harmless; /* the history now says more than these do */
    file_remove(path_of(id, "turn").text, &harmless);
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        file_remove(path_of(id, mark_names[mark]).text, &harmless);
}
