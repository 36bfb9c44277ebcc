#include "store/runs/codex.h"

#include "store/codecs/chronicle_json.h"
#include "store/codecs/document.h"
#include "store/codecs/json_parts.h"
#include "store/files/file_index.h"
#include "store/runs/replay.h"

#include <inttypes.h>
#include <string.h>

/* Only the file of a run that is under way is ever replaced. */
#define ENDED ".chronicle"
#define UNDER_WAY ".so-far"

static const Format chronicle_format = {.noun = "chronicle", .version = 1, .limit_mib = 1};

typedef struct {
    uint64_t played_at;
    Learning learning;
} Row;

bool codex_credits_feats(const Summary *run) {
    return run->source == SOURCE_GENERATED && !run->marks.has[MARK_BOT] &&
           !run->marks.has[MARK_REVEAL];
}

/* What the bot kills is not the player's doing. */
static Learning credited(const Summary *run, const Learning *learning) {
    Learning kept = {0};
    learning_add(&kept, learning, !run->marks.has[MARK_BOT]);
    for (int i = 0; i < FEAT_COUNT; i++)
        kept.feats[i] = kept.feats[i] && codex_credits_feats(run);
    return kept;
}

static bool path_of(const char *id, const char *suffix, Path *path, Error *error) {
    return paths_data(path_format("codex/%s%s", id, suffix).text, path, error);
}

static bool write_row(const char *path, const Row *row, Error *error) {
    char time[24];
    text_format(time, sizeof time, "%" PRIu64, row->played_at);
    json_t *document = json_with_fields(
        json_with_fields(document_create(&chronicle_format), json_pack("{s:s}", "played_at", time)),
        learning_to_json(&row->learning));
    bool written = (document || error_set(error, "out of memory")) &&
                   paths_make_parents(path, error) &&
                   document_write(&chronicle_format, path, document, NULL, error);
    json_decref(document);
    return written;
}

static bool read_row(const char *path, Row *row, Error *error) {
    json_t *document = NULL;
    ReadResult result = document_read(&chronicle_format, path, &document, error);
    const char *time = json_string_value(json_object_get(document, "played_at"));
    if (result == READ_OK &&
        !(((time && text_to_number(time, &row->played_at)) || error_set(error, "it has no time")) &&
          learning_from_json(document, &row->learning, error)))
        result = READ_DAMAGED;
    json_decref(document);
    if (result != READ_OK)
        document_explain(&chronicle_format, path, result, error);
    return result == READ_OK;
}

/* A feat stays done, even if the run is later handed to the bot. */
static void keep_earlier_deeds(const char *path, Learning *learning) {
    Row earlier = {0};
    Error none;
    if (!read_row(path, &earlier, &none))
        return;
    for (int i = 0; i < FEAT_COUNT; i++)
        learning->feats[i] |= earlier.learning.feats[i];
    for (MonsterKind kind = 0; kind < MONSTER_COUNT; kind++)
        if (earlier.learning.slain[kind] > learning->slain[kind])
            learning->slain[kind] = earlier.learning.slain[kind];
}

bool codex_keep(const Summary *run, const Learning *learning, Error *error) {
    Row row = {run->played_at, credited(run, learning)};
    Path so_far;
    Path ended;
    if (!path_of(run->id, UNDER_WAY, &so_far, error) || !path_of(run->id, ENDED, &ended, error))
        return false;
    keep_earlier_deeds(so_far.text, &row.learning);
    if (run->state == STATE_PLAYING)
        return write_row(so_far.text, &row, error);
    return (file_exists(ended.text) || write_row(ended.text, &row, error)) &&
           file_remove(so_far.text, error);
}

static uint64_t hash_of(const char *id, size_t length) {
    Rng mixer = {0};
    for (size_t i = 0; i < length; i++)
        mixer.state = rng_next(&mixer) + (uint8_t)id[i];
    return mixer.state;
}

static int rising(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static bool has_ended(const Codex *codex, uint64_t hash) {
    return codex->runs.count > 0 &&
           bsearch(&hash, codex->runs.items, (size_t)codex->runs.count, sizeof hash, rising);
}

static void add_row(Codex *codex, const Row *row) {
    for (int i = 0; i < FEAT_COUNT; i++)
        if (row->learning.feats[i] &&
            (!codex->learning.feats[i] || row->played_at < codex->feat_times[i]))
            codex->feat_times[i] = row->played_at;
    learning_add(&codex->learning, &row->learning, true);
}

typedef struct {
    Codex *codex;
    FileIndex *index;
    const char *left_out;
    bool ended;
} Scan;

static void scan_file(const char *path, uint64_t number, void *state) {
    const Scan *scan = state;
    const char *name = strrchr(path, '/') + 1;
    uint64_t hash = hash_of(name, strcspn(name, "."));
    Row row = {0};
    Error problem;
    if (scan->ended)
        ARRAY_PUSH(scan->codex->runs, hash);
    else if (has_ended(scan->codex, hash)) /* left by a crash between the two steps */
        return;
    if (!(scan->ended ? file_index_find_unchecked(scan->index, path, number, &row)
                      : file_index_find(scan->index, path, &row))) {
        if (!read_row(path, &row, &problem)) {
            error_set(&scan->codex->warning, "A run is left out of the codex: %s", problem.message);
            return;
        }
        file_index_add(scan->index, &row);
    }
    if (!scan->left_out || hash != hash_of(scan->left_out, strlen(scan->left_out)))
        add_row(scan->codex, &row);
}

Codex codex_open(const char *left_out) {
    Codex codex = {0};
    Path folder;
    if (!paths_data("codex", &folder, &codex.warning))
        return codex;
    Scan scan = {&codex, file_index_open("codex", learning_fingerprint(), sizeof(Row)), left_out,
                 true};
    bool listed = file_visit(folder.text, ENDED, scan_file, &scan);
    if (codex.runs.count > 1)
        qsort(codex.runs.items, (size_t)codex.runs.count, sizeof(uint64_t), rising);
    scan.ended = false;
    if (!listed || !file_visit(folder.text, UNDER_WAY, scan_file, &scan))
        file_cannot("read", folder.text, &codex.warning);
    file_index_close(scan.index);
    return codex;
}

void codex_close(Codex *codex) {
    ARRAY_FREE(codex->runs);
}

bool codex_lacks(const Codex *codex, const PastRun *run) {
    return run->mode == MODE_EXPEDITION && run->source != SOURCE_PUZZLE &&
           !has_ended(codex, hash_of(run->id, strlen(run->id)));
}

static Learning learning_from_recording(const Summary *run) {
    Path path;
    Error unrecorded;
    Replay *replay = history_recording_path(run, &path, &unrecorded)
                         ? replay_open(path.text, &unrecorded)
                         : NULL;
    if (!replay)
        return (Learning){0};
    Witness witness = {0};
    Chronicle chronicle = chronicle_begin(replay_view(replay));
    witness_look(&witness, replay_view(replay));
    while (replay_step(replay, 1))
        chronicle_follow(&chronicle, &witness, replay_view(replay));
    witness_free(&witness);
    replay_close(replay);
    return chronicle.learning;
}

void codex_catch_up(Codex *codex, const PastRun *run) {
    Summary summary = history_brief(run);
    Learning learning = learning_from_recording(&summary);
    Error tried_again_next_time;
    if (monster_named(run->cause) != MONSTER_COUNT)
        learning.met[ENTRY_MONSTER][monster_named(run->cause)] = true;
    codex_keep(&summary, &learning, &tried_again_next_time);
    add_row(codex, &(Row){run->played_at, credited(&summary, &learning)});
}
