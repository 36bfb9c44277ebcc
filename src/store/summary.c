#include "store/summary.h"

#include "base/number.h"
#include "base/text.h"
#include "engine/levels/generate.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { WIN_POINTS = 1000, FLOOR_POINTS = 200, NOTE_POINTS = 50, KILL_POINTS = 10 };
enum { MAX_SCORE = 1000000000 };

static const int difficulty_percent[DIFFICULTY_COUNT] = {
    [DIFFICULTY_EASY] = 50, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 150};

uint64_t daily_seed(time_t now) {
    struct tm day = {0};
    gmtime_r(&now, &day);
    int date = (day.tm_year + 1900) * 10000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return (uint64_t)date;
}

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
    return summary->state != STATE_PLAYING && summary->source == SOURCE_GENERATED &&
           !marks.reveal && !marks.hint && !marks.bot;
}

static bool has_chosen_size(const Summary *summary) {
    return summary->mode == MODE_CAVERN && summary->source == SOURCE_GENERATED;
}

GameSetup summary_setup(const Summary *summary) {
    GameSetup setup = {.mode = summary->mode,
                       .difficulty = summary->difficulty,
                       .seed = summary->seed,
                       .tutorial = summary->source == SOURCE_TUTORIAL};
    if (has_chosen_size(summary)) {
        setup.width = clamp(summary->width, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE);
        setup.height = clamp(summary->height, CAVERN_MIN_SIDE, CAVERN_MAX_SIDE);
    }
    return setup;
}

static void write_game(const Summary *summary, char *text, size_t size) {
    const char *name = summary->source == SOURCE_TUTORIAL ? "tutorial" : mode_names[summary->mode];
    text_format(text, size, "%s%s", summary->daily ? "daily " : "", name);
    text[0] = (char)toupper(text[0]);
    if (has_chosen_size(summary))
        text_append(text, size, " %dx%d", summary->width, summary->height);
    if (summary->difficulty != DIFFICULTY_NORMAL && summary->mode != MODE_ROOMS)
        text_append(text, size, " (%s)", difficulty_names[summary->difficulty]);
    if (summary->source == SOURCE_FILE) {
        const char *slash = strrchr(summary->level_path, '/');
        const char *file = slash ? slash + 1 : "a level file";
        text_append(text, size, ": %s", summary->title[0] ? summary->title : file);
    }
}

static void write_outcome(const Summary *summary, char *text, size_t size) {
    static const char *const verbs[STATE_COUNT] = {[STATE_PLAYING] = "under way",
                                                   [STATE_WON] = "won",
                                                   [STATE_DEAD] = "died",
                                                   [STATE_QUIT] = "quit"};
    text_copy(text, size, verbs[summary->state]);
    if (summary->mode == MODE_EXPEDITION && summary->state != STATE_WON)
        text_append(text, size, " on floor %d", summary->depth);
    if (summary->cause[0])
        text_append(text, size, " (%s)", summary->cause);
    text_append(text, size, " after %d turn%s", summary->turn, summary->turn == 1 ? "" : "s");
}

static void write_marks(Marks marks, char *text, size_t size) {
    const char *const names[] = {marks.reveal ? "reveal" : NULL, marks.hint ? "hint" : NULL,
                                 marks.bot ? "bot" : NULL};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i])
            text_append(text, size, "%s%s", text[0] ? ", " : "", names[i]);
}

SummaryText summary_text(const Summary *summary) {
    SummaryText text = {0};
    write_game(summary, text.game, sizeof text.game);
    write_outcome(summary, text.outcome, sizeof text.outcome);
    write_marks(summary->marks, text.marks, sizeof text.marks);
    time_t seconds = (time_t)(summary->played_at / 1000);
    struct tm local;
    if (!localtime_r(&seconds, &local) ||
        strftime(text.date, sizeof text.date, "%Y-%m-%d %H:%M", &local) == 0)
        text.date[0] = '\0';
    text_format(text.result, sizeof text.result, "Stepwell, %s: %s, score %d, seed %" PRIu64,
                text.game, text.outcome, summary->score, summary->seed);
    if (text.marks[0])
        text_append(text.result, sizeof text.result, " (unranked: %s)", text.marks);
    return text;
}

int summary_compare_newest(const Summary *a, const Summary *b) {
    if (a->played_at != b->played_at)
        return a->played_at > b->played_at ? -1 : 1;
    return strcmp(b->id, a->id);
}
