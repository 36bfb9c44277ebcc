#include "cli/simulate.h"

#include "cli/report.h"
#include "cli/start.h"
#include "system/clock.h"
#include "system/process.h"
#include "system/thread.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const double seconds_between_updates = 0.1;

/* Games are handed out in order and always finished, so those played are the first few. */
typedef struct {
    const Series *series;
    int games;
    BotKind bot;
    bool shows_progress;

    Mutex *mutex; /* guards the rest */
    int games_begun;
    Tally tally;
    double next_update;
    int progress_width;
} Simulation;

static void show_progress(Simulation *simulation) {
    if (!simulation->shows_progress || clock_steady_seconds() < simulation->next_update)
        return;
    simulation->progress_width =
        fprintf(stderr, "\r%d of %d games, %d won", simulation->tally.games, simulation->games,
                simulation->tally.won);
    simulation->next_update = clock_steady_seconds() + seconds_between_updates;
}

/* A report needs one game, however soon it is asked for. */
static bool has_game_left(const Simulation *simulation) {
    return simulation->games_begun == 0 ||
           (simulation->games_begun < simulation->games && !process_should_stop());
}

static void play_share(void *state) {
    Simulation *simulation = state;
    mutex_lock(simulation->mutex);
    while (has_game_left(simulation)) {
        int number = simulation->games_begun++;
        mutex_unlock(simulation->mutex);

        Tally one = {0};
        Game *game = series_game(simulation->series, number);
        tally_play(&one, game, simulation->bot);
        game_destroy(game);

        mutex_lock(simulation->mutex);
        tally_add(&simulation->tally, &one);
        tally_free(&one);
        show_progress(simulation);
    }
    mutex_unlock(simulation->mutex);
}

static void play_on_threads(Simulation *simulation, int jobs) {
    Thread *others[MAX_JOBS];
    int count = 0;
    for (; count + 1 < jobs && count + 1 < simulation->games; count++) {
        others[count] = thread_start(play_share, simulation);
        if (others[count])
            continue;
        Error warning;
        error_set(&warning, "only %d of %d jobs could be started: %s", count + 1, jobs,
                  strerror(errno));
        output_warning(&warning);
        break;
    }
    play_share(simulation);
    while (count > 0)
        thread_join(others[--count]);
}

static Report simulate(const Options *options, const Series *series) {
    Simulation simulation = {.series = series,
                             .games = options->games,
                             .bot = options->bot,
                             .shows_progress = process_is_terminal(stderr),
                             .mutex = mutex_create()};
    double began = clock_steady_seconds();
    play_on_threads(&simulation, options->jobs);
    mutex_destroy(simulation.mutex);
    if (simulation.progress_width > 0)
        fprintf(stderr, "\r%*s\r", simulation.progress_width + (int)sizeof "^C", "");
    return (Report){series->setup, options->bot, simulation.tally, clock_steady_seconds() - began,
                    series->level.ok};
}

static Status play_and_report(const Options *options, const Series *series) {
    Error error;
    if (!process_catch_signals(&error))
        return output_failure(&error);
    Report report = simulate(options, series);
    if (options_have(options, OPTION_JSON))
        output_json(report_json(&report));
    else
        report_print(&report);
    tally_free(&report.tally);
    return STATUS_OK;
}

Status simulate_games(const Options *options) {
    Series series;
    Status status = series_open(options, options->setup.seed, &series);
    if (status == STATUS_OK)
        status = play_and_report(options, &series);
    series_free(&series);
    return status;
}
