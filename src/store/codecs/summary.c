#include "store/codecs/summary.h"

#include "base/number.h"
#include "base/text.h"
#include "engine/content/prospectus.h"
#include "engine/levels/generate.h"
#include "store/codecs/score.h"
#include "store/runs/seeds.h"
#include "system/clock.h"
#include "system/places.h"
#include "system/process.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

const char *const mark_names[MARK_COUNT] = {[MARK_REVEAL] = "reveal",
                                            [MARK_HINT] = "hint",
                                            [MARK_BOT] = "bot",
                                            [MARK_RETRY] = "retry",
                                            [MARK_REWIND] = "rewind"};

bool marks_allow_ranking(Marks marks, Source source) {
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (marks.has[mark])
            return false;
    return source == SOURCE_GENERATED;
}

void summary_touch(Summary *summary) {
    struct timespec now = clock_now();
    summary->played_at = (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static void choose_id(Summary *summary) {
    struct timespec now = clock_now();
    text_format(summary->id, sizeof summary->id, "%" PRIu64 "-%05ld-%08lx-%lx",
                daily_seed(now.tv_sec), (long)(now.tv_sec % 86400), (long)now.tv_nsec,
                (long)process_id());
}

Summary summary_begin(const View *view) {
    Summary summary = {.daily = view->mode == MODE_EXPEDITION && view->source == SOURCE_GENERATED &&
                                view->difficulty == DIFFICULTY_NORMAL && view->vows == 0 &&
                                view->seed == daily_seed(time(NULL))};
    choose_id(&summary);
    summary_touch(&summary);
    summary_update(&summary, view);
    return summary;
}

void summary_branch(Summary *summary) {
    choose_id(summary);
    summary->marks.has[MARK_REWIND] = true;
}

static void extend_route(Summary *summary, const View *view) {
    if (view->well == WELL_DEEP && view->source == SOURCE_GENERATED &&
        view->depth == summary->route_length + 1)
        summary->route[summary->route_length++] = (Stage){view->theme, view->feature};
}

void summary_update(Summary *summary, const View *view) {
    summary->mode = view->mode;
    summary->difficulty = view->difficulty;
    summary->source = view->source;
    summary->well = view->well;
    summary->extras = view->extras;
    summary->vows = view->vows;
    summary->edition = view->edition;
    summary->seed = view->seed;
    summary->width = view->width;
    summary->height = view->height;
    memcpy(summary->title, view->title, sizeof summary->title);
    /* A death in a puzzle can be taken back, and so ends nothing. */
    summary->state =
        view->state == STATE_DEAD && view_is_puzzle(view) ? STATE_PLAYING : view->state;
    memcpy(summary->cause, view->cause, sizeof summary->cause);
    summary->turn = view->turn;
    summary->depth = view->depth;
    extend_route(summary, view);
    summary->hero = view->hero;
    summary->score = score_of(summary);
}

bool summary_is_ranked(const Summary *summary) {
    return marks_allow_ranking(summary->marks, summary->source);
}

void summary_name_level(const Summary *summary, char *name, size_t size) {
    const char *known = summary->title[0] ? summary->title : path_name(summary->level_path);
    text_copy_plain(name, size, known, strlen(known));
}

bool summary_has_chosen_size(const Summary *summary) {
    return summary->mode == MODE_CAVERN && summary->source == SOURCE_GENERATED;
}

GameSetup summary_setup(const Summary *summary) {
    GameSetup setup = {.mode = summary->mode,
                       .difficulty = summary->difficulty,
                       .seed = summary->seed,
                       .well = summary->well,
                       .extras = summary->extras,
                       .hero = summary->hero.kind,
                       .vows = summary->vows,
                       .tutorial = summary->source == SOURCE_TUTORIAL};
    if (summary_has_chosen_size(summary)) {
        setup.width = clamp(summary->width, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE);
        setup.height = clamp(summary->height, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE);
    }
    return setup;
}

int summary_compare_newest(const Summary *a, const Summary *b) {
    if (a->played_at != b->played_at)
        return a->played_at > b->played_at ? -1 : 1;
    return strcmp(b->id, a->id);
}
