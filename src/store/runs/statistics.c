#include "store/runs/statistics.h"

#include "base/number.h"

#include <string.h>

static void add_result(WinRecord *record, const PastRun *run) {
    bool won = run->state == STATE_WON;
    record->played++;
    record->won += won;
    record->streak = won ? record->streak + 1 : 0;
    record->best_streak = max_of(record->best_streak, record->streak);
    record->best_score = max_of(record->best_score, run->score);
}

static Toll *find_toll(const Statistics *statistics, const char *cause) {
    Toll *tolls = statistics->tolls.items;
    for (int i = 0; tolls && i < statistics->tolls.count; i++)
        if (strcmp(tolls[i].cause, cause) == 0)
            return &tolls[i];
    return NULL;
}

static void add_death(Statistics *statistics, const char *cause) {
    Toll *known = find_toll(statistics, cause);
    if (known) {
        known->deaths++;
        return;
    }
    Toll first = {.deaths = 1};
    text_copy(first.cause, CAUSE_SIZE, cause);
    ARRAY_PUSH(statistics->tolls, first);
}

static void add_run(Statistics *statistics, const PastRun *run) {
    add_result(&statistics->modes[run->mode], run);
    if (run->mode != MODE_EXPEDITION)
        return;
    add_result(&statistics->wells[run->well], run);
    add_result(&statistics->heroes[run->hero_kind], run);
    add_result(&statistics->vows[run->hero_kind][vows_count(run->vows)], run);
    if (run->state == STATE_DEAD)
        add_death(statistics, run->cause);
}

static int commonest_first(const void *first, const void *second) {
    const Toll *a = first;
    const Toll *b = second;
    return a->deaths != b->deaths ? b->deaths - a->deaths : strcmp(a->cause, b->cause);
}

Statistics statistics_of(const History *history) {
    Statistics statistics = {0};
    PastRuns runs = history_newest(history);
    for (int i = runs.count - 1; i >= 0; i--)
        if (runs.items[i]->source == SOURCE_GENERATED && !runs.items[i]->marks.has[MARK_BOT])
            add_run(&statistics, runs.items[i]);
    ARRAY_FREE(runs);
    if (statistics.tolls.count > 1)
        qsort(statistics.tolls.items, (size_t)statistics.tolls.count, sizeof(Toll),
              commonest_first);
    return statistics;
}

void statistics_free(Statistics *statistics) {
    ARRAY_FREE(statistics->tolls);
}

int statistics_deaths_by(const Statistics *statistics, const char *cause) {
    const Toll *toll = find_toll(statistics, cause);
    return toll ? toll->deaths : 0;
}
