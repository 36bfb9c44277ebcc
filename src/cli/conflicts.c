#include "cli/conflicts.h"

#include "base/number.h"
#include "store/levels/level_file.h"

#define WHICH_WELL (OPTION_BIT(WELL) | OPTION_BIT(HERO) | OPTION_BIT(VOWS))
#define NEW_GAME                                                                                   \
    (OPTION_BIT(LEVEL) | OPTION_BIT(MODE) | OPTION_BIT(SEED) | OPTION_BIT(SIZE) |                  \
     OPTION_BIT(DIFFICULTY) | OPTION_BIT(DAILY) | OPTION_BIT(TUTORIAL) | OPTION_BIT(EXTRAS) |      \
     OPTION_BIT(PUZZLE) | WHICH_WELL)
#define RUN_FILES                                                                                  \
    (OPTION_BIT(SAVE) | OPTION_BIT(CONTINUE) | OPTION_BIT(RECORD) | OPTION_BIT(REPLAY))
#define PLAYING (OPTION_BIT(KEYS) | OPTION_BIT(AUTOPLAY) | OPTION_BIT(GAMES) | RUN_FILES)
#define ONE_RUN (OPTION_BIT(DAILY) | OPTION_BIT(TUTORIAL) | OPTION_BIT(WAY_OUT) | PLAYING)
#define A_LEVEL (OPTION_BIT(LEVEL) | OPTION_BIT(PUZZLE))
#define WINDOW                                                                                     \
    (OPTION_BIT(WINDOW) | OPTION_BIT(PIXEL_RATIO) | OPTION_BIT(TOUCH) | OPTION_BIT(FULLSCREEN) |   \
     OPTION_BIT(STILL) | OPTION_BIT(SCREENSHOT))

static const struct {
    Option option;
    OptionSet excludes;
    const char *does;
} exclusions[] = {
    {OPTION_HISTORY, ~(OPTION_BIT(JSON) | OPTION_BIT(HEADLESS)), "only lists finished runs"},
    {OPTION_CATALOGUE, ~(OPTION_BIT(JSON) | OPTION_BIT(HEADLESS)),
     "only lists what the game holds"},
    {OPTION_EDIT, ~(OPTION_BIT(LEVEL) | WINDOW), "opens the editor"},
    {OPTION_SHARE, ~(A_LEVEL | OPTION_BIT(HEADLESS)), "only prints a level's code"},
    {OPTION_SOLVE,
     ~(A_LEVEL | WHICH_WELL | OPTION_BIT(SEED) | OPTION_BIT(DIFFICULTY) | OPTION_BIT(JSON) |
       OPTION_BIT(HEADLESS)),
     "only solves levels"},
    {OPTION_PUZZLE, NEW_GAME & ~OPTION_BIT(SEED), "is the same for everyone"},
    {OPTION_WAY_OUT, OPTION_BIT(REPLAY) | OPTION_BIT(SCREENSHOT), "follows a game that is played"},
    {OPTION_CHECK, ONE_RUN | WINDOW | OPTION_BIT(SIMULATE) | OPTION_BIT(SIZE) | OPTION_BIT(BOT),
     "only reports on level files"},
    {OPTION_SIMULATE, ONE_RUN | WINDOW | OPTION_BIT(REVEAL), "only reports on the bot's games"},
    {OPTION_REPLAY, NEW_GAME | PLAYING | OPTION_BIT(REVEAL), "shows a game as it was played"},
    {OPTION_GAMES, RUN_FILES | OPTION_BIT(DAILY) | OPTION_BIT(SCREENSHOT),
     "plays one seed after another"},
    {OPTION_CONTINUE, NEW_GAME, "resumes a game as it was set up"},
    {OPTION_SCREENSHOT, OPTION_BIT(JSON), "gives only a picture"},
    {OPTION_DAILY, OPTION_BIT(LEVEL) | OPTION_BIT(SEED) | OPTION_BIT(SIZE) | OPTION_BIT(TUTORIAL),
     "gives everyone the same Expedition"},
    {OPTION_TUTORIAL, OPTION_BIT(LEVEL) | OPTION_BIT(SIZE), "has floors of its own"},
    {OPTION_EXTRAS, OPTION_BIT(DAILY) | OPTION_BIT(TUTORIAL), "is for Cavern"},
    {OPTION_TUTORIAL, WHICH_WELL, "is in the Village Well"},
    {OPTION_SIZE, OPTION_BIT(LEVEL), "is for a generated cavern"},
};

static const struct {
    Option option;
    OptionSet needs_one_of;
    const char *needs;
} requirements[] = {
    {OPTION_CHECK, A_LEVEL, "at least one level file"},
    {OPTION_SOLVE, A_LEVEL, "at least one level file, or --puzzle"},
    {OPTION_SHARE, A_LEVEL, "a level file"},
    {OPTION_WAY_OUT, OPTION_BIT(HEADLESS), "--headless"},
    {OPTION_JSON,
     OPTION_BIT(HEADLESS) | OPTION_BIT(CHECK) | OPTION_BIT(SIMULATE) | OPTION_BIT(HISTORY) |
         OPTION_BIT(CATALOGUE) | OPTION_BIT(SOLVE),
     "--headless, --check, --solve, --simulate, --history or --catalogue"},
    {OPTION_GAMES, OPTION_BIT(HEADLESS), "--headless"},
    {OPTION_JOBS, OPTION_BIT(SIMULATE), "--simulate"},
    {OPTION_DENY, OPTION_BIT(SIMULATE), "--simulate"},
    {OPTION_BOT, OPTION_BIT(AUTOPLAY) | OPTION_BIT(SIMULATE), "--autoplay or --simulate"},
};

static bool check_exclusions(const Options *options, Error *error) {
    for (int i = 0; i < COUNT_OF(exclusions); i++) {
        Option option = exclusions[i].option;
        for (Option other = 0; other < OPTION_COUNT && options_have(options, option); other++) {
            if (other == option ||
                !(exclusions[i].excludes & options->given & (OptionSet)1 << other))
                continue;
            bool is_level = other == OPTION_LEVEL;
            return error_set(error, "--%s %s, so it cannot go with %s%s", option_table[option].name,
                             exclusions[i].does, is_level ? "" : "--",
                             is_level ? "a level file" : option_table[other].name);
        }
    }
    return true;
}

static bool check_requirements(const Options *options, Error *error) {
    for (int i = 0; i < COUNT_OF(requirements); i++)
        if (options_have(options, requirements[i].option) &&
            !(options->given & requirements[i].needs_one_of))
            return error_set(error, "--%s needs %s", option_table[requirements[i].option].name,
                             requirements[i].needs);
    return true;
}

static bool check_well(const Options *options, Error *error) {
    static const Option deep_only[] = {OPTION_DENY, OPTION_HERO, OPTION_VOWS};
    for (int i = 0; i < COUNT_OF(deep_only); i++)
        if (options_have(options, deep_only[i]) && options->setup.well != WELL_DEEP)
            return error_set(error, "--%s is for the Deep Well, and this is the Village Well",
                             option_table[deep_only[i]].name);
    if (options_have(options, OPTION_DAILY) && options->setup.vows != 0)
        return error_set(error, "--daily is played under no vows; drop --vows");
    return true;
}

static bool check_values(const Options *options, Error *error) {
    const GameSetup *setup = &options->setup;
    if ((float)max_of(options->window_width, options->window_height) * options->pixel_ratio >
        WINDOW_MAX_SIDE)
        return error_set(error, "--window times --pixel-ratio is over %d pixels; lower either",
                         WINDOW_MAX_SIDE);
    if (options->level_count > 1 && level_file_is_code(options->levels[0]) &&
        !level_file_is_code(options->levels[1]) && !file_exists(options->levels[1]))
        return error_set(error, "the share code has a space in it; put all of it in quotes");
    if (options->level_count > 1 && !(options->given & (OPTION_BIT(CHECK) | OPTION_BIT(SOLVE))))
        return error_set(error,
                         "\"%.80s\" is a second level file; only --check and --solve take several",
                         options->levels[1]);
    if (options_have(options, OPTION_SIZE) && setup->mode != MODE_CAVERN)
        return error_set(error, "--size is for a generated cavern, not for --mode %s",
                         mode_names[setup->mode]);
    if ((options_have(options, OPTION_DAILY) || setup->tutorial) &&
        (setup->mode != MODE_EXPEDITION || setup->difficulty != DIFFICULTY_NORMAL))
        return error_set(error, "--%s is always a normal Expedition; drop --mode and --difficulty",
                         setup->tutorial ? "tutorial" : "daily");
    if (setup->seed > UINT64_MAX - (uint64_t)(options->games - 1))
        return error_set(error, "%d games would run past the last seed; give a lower --seed",
                         options->games);
    return true;
}

bool conflicts_check_mode(const Options *options, Mode mode, Error *error) {
    if (options_have(options, OPTION_EXTRAS) && mode != MODE_CAVERN)
        return error_set(error, "--extras is for Cavern, and this game is %s", mode_names[mode]);
    if ((options->given & WHICH_WELL) && mode != MODE_EXPEDITION)
        return error_set(error, "--well, --hero and --vows are for Expedition, and this game is %s",
                         mode_names[mode]);
    if (!bot_plays(options->bot, mode))
        return error_set(error, "--bot %s does not play %s; careful plays every mode",
                         bot_names[options->bot], mode_names[mode]);
    return true;
}

bool conflicts_check_level(const Options *options, const Level *level, Error *error) {
    HeroKind own = level->outset.hero;
    if (level->puzzle && (options->given & WHICH_WELL))
        return error_set(error,
                         "a puzzle is the same for everyone; drop --well, --hero and --vows");
    if (options_have(options, OPTION_HERO) && own != HERO_VILLAGER && own != options->setup.hero)
        return error_set(error, "this level is for the %s; drop --hero", hero_info(own)->name);
    return conflicts_check_mode(options, level->mode, error);
}

bool conflicts_check(const Options *options, Error *error) {
    bool mode_is_known = !(options->given & (OPTION_BIT(LEVEL) | OPTION_BIT(CONTINUE)));
    return check_exclusions(options, error) && check_requirements(options, error) &&
           check_values(options, error) && check_well(options, error) &&
           (!mode_is_known || conflicts_check_mode(options, options->setup.mode, error));
}
