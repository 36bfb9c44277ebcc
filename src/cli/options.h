/* The command line, read and checked. Its strings stay in argv. */
#pragma once

#include "base/error.h"
#include "bot/bot.h"
#include "engine/game.h"
#include "store/levels/puzzles.h"

typedef enum {
    OPTION_LEVEL, /* any argument that is not an option */
    OPTION_MODE,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_DIFFICULTY,
    OPTION_EXTRAS,
    OPTION_WELL,
    OPTION_HERO,
    OPTION_VOWS,
    OPTION_DAILY,
    OPTION_TUTORIAL,
    OPTION_PUZZLE,
    OPTION_EDIT,
    OPTION_REVEAL,
    OPTION_KEYS,
    OPTION_AUTOPLAY,
    OPTION_BOT,
    OPTION_SAVE,
    OPTION_CONTINUE,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_WINDOW,
    OPTION_PIXEL_RATIO,
    OPTION_TOUCH,
    OPTION_FULLSCREEN,
    OPTION_STILL,
    OPTION_SCREENSHOT,
    OPTION_HEADLESS,
    OPTION_GAMES,
    OPTION_WAY_OUT,
    OPTION_CHECK,
    OPTION_SOLVE,
    OPTION_SHARE,
    OPTION_SIMULATE,
    OPTION_JOBS,
    OPTION_HISTORY,
    OPTION_CATALOGUE,
    OPTION_DENY,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

typedef uint64_t OptionSet;
_Static_assert(OPTION_COUNT <= 64, "an OptionSet has a bit for each");

#define OPTION_BIT(name) ((OptionSet)1 << OPTION_##name)

enum { MAX_JOBS = 256, WINDOW_MAX_SIDE = 8192 };

typedef struct {
    const char *name;
    const char *value; /* what --help calls its value; NULL if it takes none */
    const char *help;
} OptionInfo;

extern const OptionInfo option_table[OPTION_COUNT];

typedef struct {
    OptionSet given;
    const char *value[OPTION_COUNT]; /* as typed, or NULL */
    char *const *levels;
    int level_count;
    GameSetup setup; /* its seed is 1 unless one was given */
    PuzzleName puzzle;
    BotKind bot;
    int games; /* to simulate or to play; 1 unless given */
    int jobs;
    int window_width, window_height;
    float pixel_ratio; /* 0 unless given */
} Options;

static inline bool options_have(const Options *options, Option option) {
    return options->given >> option & 1;
}

/* Reads each option by itself; cli/conflicts judges them together. May reorder argv. */
bool options_parse(int argc, char **argv, Options *options, Error *error);
void options_print_help(void);
