#include "engine/content/names.h"

#include <string.h>

const char *const mode_names[MODE_COUNT] = {"expedition", "cavern", "rooms"};
const char *const difficulty_names[DIFFICULTY_COUNT] = {"normal", "easy", "hard"};
const char *const theme_names[THEME_COUNT] = {"galleries", "cavern",  "roots",  "cistern",
                                              "shaft",     "granary", "temple", "kilns"};
const char *const state_names[STATE_COUNT] = {"playing", "won", "dead", "quit"};
const char *const source_names[SOURCE_COUNT] = {"generated", "file", "tutorial", "puzzle"};
const char *const well_names[WELL_COUNT] = {"village", "deep"};
const char *const feature_names[FEATURE_COUNT] = {"none",   "altar", "market",
                                                  "spring", "hoard", "vault"};
const char *const denial_names[DENIAL_COUNT] = {"move", "blessings", "sluices"};
const char *const extra_names[EXTRA_COUNT] = {"pools", "roaming", "rooms", "notes"};
const char *const direction_names[4] = {"north", "east", "south", "west"};

const char *game_kind_name(Mode mode, bool is_puzzle) {
    return is_puzzle ? source_names[SOURCE_PUZZLE] : mode_names[mode];
}

const char *region_name(Theme theme) {
    return theme == THEME_CAVERN ? "source" : theme_names[theme];
}

int name_index(const char *const *names, int count, const char *name) {
    int index = 0;
    while (index < count && strcmp(names[index], name) != 0)
        index++;
    return index;
}
