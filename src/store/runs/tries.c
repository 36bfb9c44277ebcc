/* Tries are lines such as "expedition village 20300131 played ID", spread over files by the last
 * digits of the seed. Lines are only ever appended, so two copies of the game need no lock. */
#include "store/runs/tries.h"

#include "store/files/file.h"
#include "store/runs/history_list.h"
#include "store/runs/saved_runs.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { FILE_COUNT = 100, LIMIT_MIB = 256, KEY_SIZE = 64 };

static const char *const kind_names[] = {[TRY_LOOKED] = "looked", [TRY_PLAYED] = "played"};

typedef struct {
    const Summary *run;
    TryKind kind;
    bool resumed;
    char key[KEY_SIZE]; /* how its lines begin */
    bool is_listed;     /* a line already says all that this run's would */
    Try earlier;
} Search;

/* Ids begin with the time, and so sort by it. */
static void consider(Search *search, const char *id, TryKind kind) {
    int order = strcmp(id, search->run->id);
    bool counts = kind == TRY_PLAYED || search->kind == TRY_PLAYED;
    if (!counts || order == 0 || (search->resumed && order > 0) || search->earlier.id[0])
        return;
    text_copy(search->earlier.id, RUN_ID_SIZE, id);
    search->earlier.kind = kind;
}

static void search_lines(Search *search, const char *path) {
    Bytes text = {0};
    file_read(path, LIMIT_MIB, &text);
    for (int i = 0; i < text.count; i++)
        if (text.items[i] == '\0') /* as a power cut can leave */
            text.items[i] = '\n';
    ARRAY_PUSH(text, '\0');
    for (const char *line = strstr(text.items, search->key); line;
         line = strstr(line + 1, search->key)) {
        char word[8];
        char id[RUN_ID_SIZE];
        Path rest = path_format("%.*s", (int)strcspn(line + 1, "\n") + 1, line);
        if (sscanf(rest.text + strlen(search->key), "%7s %39[-0-9a-z]", word, id) != 2)
            continue;
        TryKind kind = strcmp(word, kind_names[TRY_LOOKED]) == 0 ? TRY_LOOKED : TRY_PLAYED;
        search->is_listed = search->is_listed || kind >= search->kind;
        consider(search, id, kind);
    }
    ARRAY_FREE(text);
}

static void consider_run(Search *search, const Summary *other) {
    const Summary *run = search->run;
    if (other->source == SOURCE_GENERATED && other->mode == run->mode && other->well == run->well &&
        other->seed == run->seed)
        consider(search, other->id, TRY_PLAYED);
}

/* Runs from 1.0, or from another machine, have no line. */
static void search_kept_runs(Search *search) {
    SavedRuns saves = saved_runs_list();
    for (int i = 0; i < saves.count; i++)
        if (saves.items[i].status != SAVED_UNREADABLE)
            consider_run(search, &saves.items[i].summary);
    ARRAY_FREE(saves);
    History history = history_open();
    for (int i = 0; i < history.runs.count; i++) {
        if (history.runs.items[i].seed != search->run->seed)
            continue;
        Summary past = history_brief(&history.runs.items[i]);
        consider_run(search, &past);
    }
    history_close(&history);
}

/* A line's end comes before it, so that one that was cut short spoils no other. */
static void append_line(const Search *search, const char *path, const char *id, TryKind kind) {
    file_append_line(path, path_format("%s%s %s", search->key, kind_names[kind], id).text);
}

Try tries_enter(const Summary *run, TryKind kind, bool resumed) {
    Search search = {.run = run, .kind = kind, .resumed = resumed};
    Path path;
    Error no_folder;
    if (!paths_data("", &path, &no_folder) || (kind == TRY_LOOKED && !file_exists(path.text)))
        return search.earlier;
    path = path_format("%stries/%02d", path.text, (int)(run->seed % FILE_COUNT));
    text_format(search.key, KEY_SIZE, "\n%s %s %" PRIu64 " ", mode_names[run->mode],
                well_names[run->well], run->seed);
    search_lines(&search, path.text);
    if (!search.earlier.id[0])
        search_kept_runs(&search);
    if (search.is_listed)
        return search.earlier;
    if (search.earlier.id[0] && search.earlier.kind == TRY_PLAYED) {
        append_line(&search, path.text, search.earlier.id, TRY_PLAYED);
    } else {
        append_line(&search, path.text, run->id, kind);
        search_lines(&search, path.text); /* another copy may have begun just now */
    }
    return search.earlier;
}
