/* The small choices that set up or sum up a game, and the names they have in options and files. */
#pragma once

#include <stdbool.h>

typedef enum { MODE_EXPEDITION, MODE_CAVERN, MODE_ROOMS, MODE_COUNT } Mode;
typedef enum { DIFFICULTY_NORMAL, DIFFICULTY_EASY, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;
typedef enum {
    THEME_GALLERIES,
    THEME_CAVERN,
    THEME_ROOTS,
    THEME_CISTERN,
    THEME_SHAFT,
    THEME_GRANARY,
    THEME_TEMPLE,
    THEME_KILNS,
    THEME_COUNT
} Theme;
typedef enum { STATE_PLAYING, STATE_WON, STATE_DEAD, STATE_QUIT, STATE_COUNT } State;
typedef enum { SOURCE_GENERATED, SOURCE_FILE, SOURCE_TUTORIAL, SOURCE_PUZZLE, SOURCE_COUNT } Source;

/* Which Expedition. */
typedef enum { WELL_VILLAGE, WELL_DEEP, WELL_COUNT } Well;
/* What a floor of the Deep Well holds, as the stairs to it say. */
typedef enum {
    FEATURE_NONE,
    FEATURE_ALTAR,
    FEATURE_MARKET,
    FEATURE_SPRING,
    FEATURE_HOARD,
    FEATURE_VAULT,
    FEATURE_COUNT
} Feature;
/* Cavern's optional rules. */
typedef enum { EXTRA_POOLS, EXTRA_ROAMING, EXTRA_ROOMS, EXTRA_NOTES, EXTRA_COUNT } Extra;
/* A bit for each. */
typedef int Extras;
/* What a simulation may take away, to measure what it is worth. */
typedef enum { DENY_MOVE, DENY_BLESSINGS, DENY_SLUICES, DENIAL_COUNT } Denial;

enum { TITLE_SIZE = 128, CAUSE_SIZE = 32, ALL_EXTRAS = (1 << EXTRA_COUNT) - 1 };

static inline bool extras_have(Extras extras, Extra extra) {
    return (extras & 1 << extra) != 0;
}

extern const char *const mode_names[MODE_COUNT];
extern const char *const difficulty_names[DIFFICULTY_COUNT];
extern const char *const theme_names[THEME_COUNT];
extern const char *const state_names[STATE_COUNT];
extern const char *const source_names[SOURCE_COUNT];
extern const char *const well_names[WELL_COUNT];
extern const char *const feature_names[FEATURE_COUNT];
extern const char *const extra_names[EXTRA_COUNT];
extern const char *const denial_names[DENIAL_COUNT];
extern const char *const direction_names[4];

/* What a header, a message or JSON calls such a game: its mode, unless it is a puzzle. */
const char *game_kind_name(Mode mode, bool is_puzzle);
/* What the Deep Well's players call that ground. */
const char *region_name(Theme theme);

/* The index of `name` among `names`, or `count` if it is not there. */
int name_index(const char *const *names, int count, const char *name);
