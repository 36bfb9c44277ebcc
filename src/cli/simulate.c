#include "cli/simulate.h"

#include "cli/process.h"
#include "cli/report.h"
#include "cli/start.h"
#include "store/level_file.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double seconds_between_updates = 0.1;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A level's things are rolled from the seed, so its file is read for each game. */
static Status read_level(const Options *options, uint64_t seed, Level *level) {
    Diagnostics diagnostics = {0};
    bool told_before = seed != options->setup.seed &&
                       level_file_read(options->value[OPTION_LEVEL], seed, level, &diagnostics);
    diagnostics.count = 0;
    Status status = told_before ? STATUS_OK : start_read_level(options, seed, level, &diagnostics);
    ARRAY_FREE(diagnostics);
    return status;
}

static Status play_game(const Options *options, Report *report) {
    GameSetup setup = options->setup;
    setup.seed += (uint64_t)report->tally.games;
    if (!options_have(options, OPTION_LEVEL)) {
        tally_play_setup(&report->tally, setup, options->bot);
        return STATUS_OK;
    }
    Level level;
    Status status = read_level(options, setup.seed, &level);
    if (status != STATUS_OK)
        return status;
    report->setup.mode = level.mode;
    Game *game = game_create_on(setup, &level);
    tally_play(&report->tally, game, options->bot);
    game_destroy(game);
    return STATUS_OK;
}

static Status play_games(const Options *options, Report *report) {
    bool terminal = isatty(STDERR_FILENO);
    double began = seconds_now();
    double next_update = 0;
    int shown = 0;
    Status status = STATUS_OK;
    do {
        status = play_game(options, report);
        report->seconds = seconds_now() - began;
        if (terminal && status == STATUS_OK && report->seconds >= next_update) {
            shown = fprintf(stderr, "\r%d of %d games, %d won", report->tally.games, options->games,
                            report->tally.won);
            next_update = report->seconds + seconds_between_updates;
        }
    } while (status == STATUS_OK && report->tally.games < options->games && !process_should_stop());
    if (shown > 0)
        fprintf(stderr, "\r%*s\r", shown + (int)sizeof "^C", "");
    return status;
}

Status simulate_games(const Options *options) {
    Error error;
    if (!process_catch_signals(&error))
        return output_failure(&error);
    Report report = {.setup = options->setup, .bot = options->bot};
    Status status = play_games(options, &report);
    if (status == STATUS_OK && options_have(options, OPTION_JSON))
        output_json(report_json(&report));
    else if (status == STATUS_OK)
        report_print(&report);
    tally_free(&report.tally);
    return status;
}
