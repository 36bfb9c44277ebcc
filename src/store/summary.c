#include "store/summary.h"

#include "base/number.h"
#include "base/text.h"
#include "engine/levels/generate.h"
#include "store/seeds.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { WIN_POINTS = 1000, FLOOR_POINTS = 200, NOTE_POINTS = 50, KILL_POINTS = 10 };
enum { MAX_SCORE = 1000000000 };

static const int difficulty_percent[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = 50, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 150};

void summary_touch(Summary *summary) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    summary->played_at = (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

Summary summary_begin(const View *view) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Summary summary = {.daily = view->mode == MODE_EXPEDITION && view->source == SOURCE_GENERATED &&
                                view->difficulty == DIFFICULTY_NORMAL &&
                                view->seed == daily_seed(now.tv_sec)};
    text_format(summary.id, sizeof summary.id, "%" PRIu64 "-%05ld-%08lx-%lx",
                daily_seed(now.tv_sec), (long)(now.tv_sec % 86400), (long)now.tv_nsec,
                (long)getpid());
    summary_touch(&summary);
    summary_update(&summary, view);
    return summary;
}

/* What each mode prizes, beyond gold, kills and winning. */
static int64_t mode_points(const Summary *summary) {
    const Hero *hero = &summary->hero;
    if (summary->mode == MODE_EXPEDITION)
        return FLOOR_POINTS * (summary->depth - 1) + NOTE_POINTS * hero_note_count(hero);
    if (summary->mode == MODE_CAVERN)
        return summary->state == STATE_WON ? 10 * (int64_t)hero->health + hero->food : 0;
    int loot = 0;
    for (int i = 0; i < hero->bag_count; i++)
        loot += 10 * hero->bag[i].stat;
    return loot;
}

static int score(const Summary *summary) {
    int64_t points = summary->hero.gold + KILL_POINTS * (int64_t)summary->hero.kills +
                     (summary->state == STATE_WON ? WIN_POINTS : 0) + mode_points(summary);
    if (summary->mode != MODE_ROOMS)
        points = points * difficulty_percent[summary->difficulty] / 100;
    return points > MAX_SCORE ? MAX_SCORE : max_of((int)points, 0);
}

void summary_update(Summary *summary, const View *view) {
    summary->mode = view->mode;
    summary->difficulty = view->difficulty;
    summary->source = view->source;
    summary->well = view->well;
    summary->extras = view->extras;
    summary->seed = view->seed;
    summary->width = view->width;
    summary->height = view->height;
    memcpy(summary->title, view->title, sizeof summary->title);
    summary->state = view->state;
    memcpy(summary->cause, view->cause, sizeof summary->cause);
    summary->turn = view->turn;
    summary->depth = view->depth;
    summary->hero = view->hero;
    summary->score = score(summary);
}

bool summary_is_ranked(const Summary *summary) {
    Marks marks = summary->marks;
    return summary->source == SOURCE_GENERATED && !marks.reveal && !marks.hint && !marks.bot;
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
