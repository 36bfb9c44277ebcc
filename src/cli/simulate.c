#include "cli/simulate.h"

#include "cli/process.h"
#include "cli/report.h"
#include "cli/start.h"
#include "store/levels/level_file.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double seconds_between_updates = 0.1;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static Status load_level(const Options *options, Bytes *text) {
    Diagnostics diagnostics = {0};
    Level level;
    bool parsed =
        level_file_load(options->value[OPTION_LEVEL], text, &diagnostics) &&
        level_parse(text->items, (size_t)text->count, options->setup.seed, &level, &diagnostics);
    Status status = start_accept_level(options, parsed ? &level : NULL, &diagnostics);
    if (status == STATUS_OK)
        level_free(&level);
    ARRAY_FREE(diagnostics);
    return status;
}

/* A level's things are rolled from the seed, so its text is parsed for each game. */
static void play_game(const Bytes *level_text, Report *report) {
    GameSetup setup = report->setup;
    setup.seed += (uint64_t)report->tally.games;
    Diagnostics already_shown = {0};
    Level level;
    bool from_file =
        level_text->count > 0 && level_parse(level_text->items, (size_t)level_text->count,
                                             setup.seed, &level, &already_shown);
    Game *game = from_file ? game_create_on(setup, &level) : game_create(setup);
    report->setup.mode = game_view(game)->mode;
    tally_play(&report->tally, game, report->bot);
    game_destroy(game);
    ARRAY_FREE(already_shown);
}

static void play_games(int games, const Bytes *level_text, Report *report) {
    bool terminal = isatty(STDERR_FILENO);
    double began = seconds_now();
    double next_update = 0;
    int shown = 0;
    do {
        play_game(level_text, report);
        report->seconds = seconds_now() - began;
        if (terminal && report->seconds >= next_update) {
            shown = fprintf(stderr, "\r%d of %d games, %d won", report->tally.games, games,
                            report->tally.won);
            next_update = report->seconds + seconds_between_updates;
        }
    } while (report->tally.games < games && !process_should_stop());
    if (shown > 0)
        fprintf(stderr, "\r%*s\r", shown + (int)sizeof "^C", "");
}

static Status play_and_report(const Options *options, const Bytes *level_text) {
    Error error;
    if (!process_catch_signals(&error))
        return output_failure(&error);
    Report report = {.setup = options->setup, .bot = options->bot};
    play_games(options->games, level_text, &report);
    if (options_have(options, OPTION_JSON))
        output_json(report_json(&report));
    else
        report_print(&report);
    tally_free(&report.tally);
    return STATUS_OK;
}

Status simulate_games(const Options *options) {
    Bytes level_text = {0};
    Status status =
        options_have(options, OPTION_LEVEL) ? load_level(options, &level_text) : STATUS_OK;
    if (status == STATUS_OK)
        status = play_and_report(options, &level_text);
    ARRAY_FREE(level_text);
    return status;
}
