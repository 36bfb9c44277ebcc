#include "solver/daily.h"

#include "base/text.h"
#include "solver/mining/miner.h"
#include "solver/mining/themes.h"

#include <inttypes.h>

_Static_assert((int)DAILY_TEXT_SIZE >= (int)SKETCH_TEXT_SIZE, "a sketch's file fits");

/* The turns that the miner may play on the day's own recipe, and then on the plain one. */
enum { THEMED_EFFORT = 150000, PLAIN_EFFORT = 80000 };

/* Days that follow one another are this far apart among the recipes, and so are unlike. */
enum { RECIPE_STRIDE = 10 };

/* So few that the tests can try each. */
enum { RESERVE_SEEDS = 7 };

/* As if every month had 31 days, which is true enough to tell a day from its neighbours. */
static uint64_t day_number(uint64_t date) {
    return (date / 10000 * 12 + date / 100 % 100) * 31 + date % 100;
}

static bool mine(Recipe recipe, uint64_t seed, int64_t turns, uint64_t date, char *text) {
    Rng rng = rng_stream(seed, STREAM_FLOOR, 0);
    Sketch puzzle;
    if (!miner_find(&recipe, &rng, &(Effort){turns}, &puzzle))
        return false;
    char title[64];
    text_format(title, sizeof title, "Daily, %04" PRIu64 "-%02d-%02d", date / 10000,
                (int)(date / 100 % 100), (int)(date % 100));
    sketch_write(&puzzle, title, text);
    return true;
}

bool daily_puzzle_mine(uint64_t date, char text[DAILY_TEXT_SIZE]) {
    int number = (int)(day_number(date) * RECIPE_STRIDE % THEMED_RECIPE_COUNT);
    return mine(themed_recipe(number), date, THEMED_EFFORT, date, text) ||
           mine(plain_recipe(), date, PLAIN_EFFORT, date, text);
}

void daily_puzzle_reserve(uint64_t date, char text[DAILY_TEXT_SIZE]) {
    uint64_t seed = date % RESERVE_SEEDS;
    while (!mine(plain_recipe(), seed, PLAIN_EFFORT, date, text))
        seed += RESERVE_SEEDS;
}

void daily_puzzle_write(uint64_t date, char text[DAILY_TEXT_SIZE]) {
    if (!daily_puzzle_mine(date, text))
        daily_puzzle_reserve(date, text);
}
