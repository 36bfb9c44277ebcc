#include "cli/start.h"

#include "cli/conflicts.h"
#include "store/runs/seeds.h"

Storage start_storage(const Options *options) {
    return (Storage){.player_folder = !options_have(options, OPTION_HEADLESS) &&
                                      !options_have(options, OPTION_SCREENSHOT),
                     .save_path = options->value[OPTION_SAVE],
                     .record_path = options->value[OPTION_RECORD],
                     .level_path = options->value[OPTION_LEVEL],
                     .reveal = options_have(options, OPTION_REVEAL)};
}

void start_warn_of_difficulty(const Options *options, Mode mode) {
    if (mode != MODE_ROOMS || options->setup.difficulty == DIFFICULTY_NORMAL)
        return;
    Error warning;
    error_set(&warning, "--difficulty changes nothing in Rooms");
    output_warning(&warning);
}

/* Prints the level's problems, and judges the options against it. Only with STATUS_OK does the
 * caller own `level`, but it frees `subject` in any case. */
static Status open_level(const Options *options, uint64_t seed, Subject *subject, Level *level) {
    Error error;
    *subject = subject_read(options, 0, seed, level);
    output_diagnostics(subject->name, &subject->diagnostics);
    if (!subject->ok)
        return STATUS_FAILURE;
    start_warn_of_difficulty(options, level->mode);
    if (conflicts_check_level(options, level, &error))
        return STATUS_OK;
    level_free(level);
    return output_wrong_usage(&error);
}

Status start_resumed(const Options *options, Run **run) {
    Error error;
    *run = run_continue(start_storage(options), &error);
    if (!*run)
        return output_failure(&error);
    if (conflicts_check_mode(options, run_hero_view(*run)->mode, &error))
        return STATUS_OK;
    run_destroy(*run);
    return output_wrong_usage(&error);
}

uint64_t start_seed(const Options *options) {
    if (options_have(options, OPTION_SEED) || options->setup.tutorial)
        return options->setup.seed;
    return options_have(options, OPTION_DAILY) ? daily_seed(time(NULL)) : fresh_seed();
}

static GameSetup setup_with_seed(const Options *options, uint64_t seed) {
    GameSetup setup = options->setup;
    setup.seed = seed;
    if (options_have(options, OPTION_DAILY) && setup.well == WELL_DEEP &&
        !options_have(options, OPTION_HERO))
        setup.hero = daily_hero(seed);
    return setup;
}

Status start_run(const Options *options, Run **run, Diagnostics *warnings) {
    if (options_have(options, OPTION_CONTINUE))
        return start_resumed(options, run);
    GameSetup setup = setup_with_seed(options, start_seed(options));
    if (subject_count(options) == 0) {
        *run = run_create(setup);
        return STATUS_OK;
    }
    Subject subject;
    Level level;
    Status status = open_level(options, setup.seed, &subject, &level);
    if (status == STATUS_OK)
        *run = run_create_on(setup, &level);
    ARRAY_ASSIGN(*warnings, subject.diagnostics);
    subject_free(&subject);
    return status;
}

Status series_open(const Options *options, uint64_t first_seed, Series *series) {
    *series = (Series){.setup = setup_with_seed(options, first_seed)};
    if (subject_count(options) == 0)
        return STATUS_OK;
    Level level;
    Status status = open_level(options, first_seed, &series->level, &level);
    if (status != STATUS_OK) {
        series_free(series);
        return status;
    }
    series->setup.mode = level.mode;
    level_free(&level);
    return STATUS_OK;
}

Game *series_game(const Series *series, int number) {
    GameSetup setup = series->setup;
    setup.seed += (uint64_t)number;
    if (!series->level.ok)
        return game_create(setup);
    Level level = subject_level(&series->level, setup.seed);
    return game_create_on(setup, &level);
}

void series_free(Series *series) {
    subject_free(&series->level);
}
