/* Each run is a file of its own, so that two copies of the game never write the same one, and
 * damage to one loses no other. */
#include "store/history.h"

#include "store/document.h"
#include "store/sanity.h"
#include "store/shapes.h"

static const Format entry_format = {.noun = "history entry", .version = 2, .limit_mib = 1};

bool history_add(const Summary *summary, Error *error) {
    Path path;
    json_t *document = document_create(&entry_format);
    bool added = paths_data(path_format("history/%s.run", summary->id).text, &path, error) &&
                 paths_make_parents(path.text, error) &&
                 shape_write(&summary_shape, summary, NULL, document, error) &&
                 document_write(&entry_format, path.text, document, NULL, error);
    json_decref(document);
    return added;
}

static bool read_entry(const char *path, Summary *summary, Error *error) {
    json_t *document = NULL;
    ReadResult result = document_read(&entry_format, path, &document, error);
    if (result == READ_OK && !(shape_read(&summary_shape, document, true, summary, error) &&
                               sanity_check_summary(summary, error)))
        result = READ_DAMAGED;
    json_decref(document);
    if (result != READ_OK)
        document_explain(&entry_format, path, result, error);
    return result == READ_OK;
}

static int newest_first(const void *a, const void *b) {
    return summary_compare_newest(a, b);
}

/* On a tie the quicker run leads, then the earlier. */
static int best_first(const void *first, const void *second) {
    const Summary *a = first;
    const Summary *b = second;
    if (a->score != b->score)
        return b->score - a->score;
    return a->turn != b->turn ? a->turn - b->turn : summary_compare_newest(b, a);
}

static void sort(Summaries *list, int (*compare)(const void *, const void *)) {
    if (list->count > 1)
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare);
}

Summaries history_list(Error *warning) {
    Summaries history = {0};
    Path folder;
    warning->message[0] = '\0';
    if (!paths_data("history", &folder, warning))
        return history;
    Paths files = file_list(folder.text, ".run");
    for (int i = 0; i < files.count; i++) {
        Summary summary = {0};
        Error problem;
        if (read_entry(files.items[i].text, &summary, &problem))
            ARRAY_PUSH(history, summary);
        else
            error_set(warning, "A run is left out of the history: %s", problem.message);
    }
    ARRAY_FREE(files);
    sort(&history, newest_first);
    return history;
}

Summaries history_best(const Summaries *history, Mode mode) {
    Summaries best = {0};
    for (int i = 0; i < history->count; i++)
        if (history->items[i].mode == mode && summary_is_ranked(&history->items[i]))
            ARRAY_PUSH(best, history->items[i]);
    sort(&best, best_first);
    return best;
}

bool history_recording_path(const Summary *summary, Path *path, Error *error) {
    return paths_data(path_format("recordings/%s.recording", summary->id).text, path, error);
}
