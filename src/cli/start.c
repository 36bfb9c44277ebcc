#include "cli/start.h"

#include "cli/conflicts.h"
#include "store/levels/level_file.h"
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

Status start_accept_level(const Options *options, Level *level, const Diagnostics *diagnostics) {
    Error error;
    output_diagnostics(options->value[OPTION_LEVEL], diagnostics);
    if (!level)
        return STATUS_FAILURE;
    start_warn_of_difficulty(options, level->mode);
    if (conflicts_check_mode(options, level->mode, &error))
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
    if (!options_have(options, OPTION_LEVEL)) {
        *run = run_create(setup);
        return STATUS_OK;
    }
    Level level;
    bool read = level_file_read(options->value[OPTION_LEVEL], setup.seed, &level, warnings);
    Status status = start_accept_level(options, read ? &level : NULL, warnings);
    if (status == STATUS_OK)
        *run = run_create_on(setup, &level);
    return status;
}

Status series_open(const Options *options, uint64_t first_seed, Series *series) {
    *series = (Series){.setup = setup_with_seed(options, first_seed)};
    if (!options_have(options, OPTION_LEVEL))
        return STATUS_OK;
    Bytes *text = &series->level_text;
    Diagnostics diagnostics = {0};
    Level level;
    bool parsed = level_file_load(options->value[OPTION_LEVEL], text, &diagnostics) &&
                  level_parse(text->items, (size_t)text->count, first_seed, &level, &diagnostics);
    Status status = start_accept_level(options, parsed ? &level : NULL, &diagnostics);
    ARRAY_FREE(diagnostics);
    if (!parsed || status != STATUS_OK) {
        series_free(series);
        return status;
    }
    series->setup.mode = level.mode;
    level_free(&level);
    return STATUS_OK;
}

/* A level's things are rolled from the seed, so its text is parsed for each game. */
Game *series_game(const Series *series, int number) {
    const Bytes *text = &series->level_text;
    GameSetup setup = series->setup;
    setup.seed += (uint64_t)number;
    Diagnostics already_shown = {0};
    Level level;
    bool from_file = text->count > 0 && level_parse(text->items, (size_t)text->count, setup.seed,
                                                    &level, &already_shown);
    ARRAY_FREE(already_shown);
    return from_file ? game_create_on(setup, &level) : game_create(setup);
}

void series_free(Series *series) {
    ARRAY_FREE(series->level_text);
}
