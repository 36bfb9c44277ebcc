#include "store/runs/history_list.h"

#include "store/codecs/schemas.h"
#include "store/files/file_index.h"

#include <string.h>

/* What a PastRun and a Summary have in common. */
#define COPY_BRIEF(to, from)                                                                       \
    ((to)->played_at = (from)->played_at, (to)->seed = (from)->seed, (to)->mode = (from)->mode,    \
     (to)->difficulty = (from)->difficulty, (to)->source = (from)->source,                         \
     (to)->state = (from)->state, (to)->width = (from)->width, (to)->height = (from)->height,      \
     (to)->turn = (from)->turn, (to)->depth = (from)->depth, (to)->score = (from)->score,          \
     (to)->well = (from)->well, (to)->extras = (from)->extras, (to)->daily = (from)->daily,        \
     (to)->edition = (from)->edition, (to)->marks = (from)->marks, (to)->vows = (from)->vows,      \
     memcpy((to)->id, (from)->id, RUN_ID_SIZE), memcpy((to)->title, (from)->title, TITLE_SIZE),    \
     memcpy((to)->cause, (from)->cause, CAUSE_SIZE))

Summary history_brief(const PastRun *run) {
    Summary summary = {.hero.kind = run->hero_kind, .route_length = run->route_length};
    COPY_BRIEF(&summary, run);
    for (int i = 0; i < run->route_length; i++)
        summary.route[i] = (Stage){(Theme)run->route[i].region, (Feature)run->route[i].feature};
    return summary;
}

static void abridge(PastRun *run, const Summary *summary) {
    COPY_BRIEF(run, summary);
    run->hero_kind = summary->hero.kind;
    run->route_length = summary->route_length;
    for (int i = 0; i < summary->route_length; i++) {
        run->route[i].region = (uint8_t)summary->route[i].region;
        run->route[i].feature = (uint8_t)summary->route[i].feature;
    }
    if (summary->source == SOURCE_FILE)
        summary_name_level(summary, run->title, sizeof run->title);
}

bool history_read(const History *history, const PastRun *run, Summary *summary, Error *error) {
    Path path;
    const char *name = history->file_names.items + run->file_name;
    if (!paths_data(path_format("history/%s", name).text, &path, error) ||
        !history_read_entry(path.text, summary, error))
        return false;
    summary->marks = run->marks;
    return true;
}

typedef struct {
    History *history;
    FileIndex *index;
    bool checked;
} Scan;

static void scan_entry(const char *path, uint64_t number, void *state) {
    const Scan *scan = state;
    History *history = scan->history;
    PastRun run = {0};
    if (!(scan->checked ? file_index_find(scan->index, path, &run)
                        : file_index_find_unchecked(scan->index, path, number, &run))) {
        Summary summary;
        Error problem;
        if (!history_read_entry(path, &summary, &problem)) {
            error_set(&history->warning, "A run is left out of the history: %s", problem.message);
            return;
        }
        abridge(&run, &summary);
        file_index_add(scan->index, &run);
    }
    const char *name = strrchr(path, '/') + 1;
    run.file_name = history->file_names.count;
    bytes_append(&history->file_names, name, strlen(name) + 1);
    ARRAY_PUSH(history->runs, run);
}

static const PastRun *run_at(const void *item) {
    return *(const PastRun *const *)item;
}

static int newest_first(const void *first, const void *second) {
    const PastRun *a = run_at(first);
    const PastRun *b = run_at(second);
    if (a->played_at != b->played_at)
        return a->played_at > b->played_at ? -1 : 1;
    return strcmp(b->id, a->id);
}

/* On a tie the quicker run leads, then the earlier. */
static int best_first(const void *first, const void *second) {
    const PastRun *a = run_at(first);
    const PastRun *b = run_at(second);
    if (a->score != b->score)
        return b->score - a->score;
    return a->turn != b->turn ? a->turn - b->turn : -newest_first(first, second);
}

static int by_seed_then_start(const void *first, const void *second) {
    const PastRun *a = run_at(first);
    const PastRun *b = run_at(second);
    if (a->seed != b->seed)
        return a->seed < b->seed ? -1 : 1;
    if (a->mode != b->mode)
        return (int)a->mode - (int)b->mode;
    return a->well != b->well ? (int)a->well - (int)b->well : strcmp(a->id, b->id);
}

static PastRuns sorted(PastRuns runs, int (*compare)(const void *, const void *)) {
    if (runs.count > 1)
        qsort(runs.items, (size_t)runs.count, sizeof(const PastRun *), compare);
    return runs;
}

static bool is_ranked(const PastRun *run) {
    return marks_allow_ranking(run->marks, run->source);
}

static bool competes_in(const PastRun *run, Mode mode, Well well) {
    return run->mode == mode && run->well == well && is_ranked(run);
}

static void list(PastRuns *runs, const PastRun *run) {
    ARRAY_PUSH(*runs, run); /* NOLINT(bugprone-sizeof-expression): its items are pointers */
}

/* Entries from 1.0, or from another machine, were not marked when they began. */
static void mark_retries(History *history) {
    PastRuns tries = {0};
    for (int i = 0; i < history->runs.count; i++) {
        const PastRun *run = &history->runs.items[i];
        if (run->source == SOURCE_GENERATED && !run->marks.has[MARK_RETRY])
            list(&tries, run);
    }
    tries = sorted(tries, by_seed_then_start);
    for (int i = 1; i < tries.count; i++) {
        const PastRun *before = tries.items[i - 1];
        PastRun *run = &history->runs.items[tries.items[i] - history->runs.items];
        if (run->seed == before->seed && run->mode == before->mode && run->well == before->well &&
            is_ranked(run))
            run->marks.has[MARK_RETRY] = true;
    }
    ARRAY_FREE(tries);
}

static History scan_folder(bool checked) {
    History history = {0};
    Path folder;
    if (!paths_data("history", &folder, &history.warning))
        return history;
    Scan scan = {&history,
                 file_index_open("history", schema_fingerprint(&summary_schema), sizeof(PastRun)),
                 checked};
    ARRAY_RESERVE(history.runs, file_index_count(scan.index));
    if (!file_visit(folder.text, ".run", scan_entry, &scan))
        file_cannot("read", folder.text, &history.warning);
    file_index_close(scan.index);
    mark_retries(&history);
    return history;
}

History history_open(void) {
    return scan_folder(false);
}

History history_open_checked(void) {
    return scan_folder(true);
}

void history_close(History *history) {
    ARRAY_FREE(history->runs);
    ARRAY_FREE(history->file_names);
}

PastRuns history_newest(const History *history) {
    PastRuns runs = {0};
    for (int i = 0; i < history->runs.count; i++)
        list(&runs, &history->runs.items[i]);
    return sorted(runs, newest_first);
}

PastRuns history_best(const History *history, Mode mode, Well well) {
    PastRuns runs = {0};
    for (int i = 0; i < history->runs.count; i++)
        if (competes_in(&history->runs.items[i], mode, well))
            list(&runs, &history->runs.items[i]);
    return sorted(runs, best_first);
}

int history_place(const History *history, const Summary *summary) {
    PastRun brief = {0};
    const PastRun *own = &brief;
    abridge(&brief, summary);
    int place = 1;
    for (int i = 0; i < history->runs.count; i++) {
        const PastRun *run = &history->runs.items[i];
        place += competes_in(run, own->mode, own->well) && best_first(&run, &own) < 0;
    }
    return is_ranked(own) ? place : 0;
}
