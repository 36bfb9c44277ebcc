/* Plays whole games with a bot and adds up what happened. A zeroed Tally is empty; it owns its
 * arrays until tally_free. */
#pragma once

#include "bot/bot.h"
#include "bot/measures.h"
#include "engine/campaigns/campaign.h"
#include "engine/game.h"

typedef struct {
    char cause[CAUSE_SIZE];
    int count;
} DeathCount;

typedef struct {
    /* tally_add merges each of these in its own way, and does not compile if one is added. */
    ARRAY(DeathCount) deaths; /* the commonest first, and then by name */
    ARRAY(int) won_turns;     /* of each won game, the shortest first */
    int64_t turns;
    int64_t turns_with_monster; /* in sight */
    int64_t damage_by[MONSTER_COUNT];
    Measures measures, won_measures; /* Expedition: of all games, and of the won ones */
    int fewest_fights_in_a_win;      /* Cavern */

    /* From `games` to the end there are only ints that add up, and tally_add sums them all. */
    int games, won;
    int stuck;                         /* hit the turn cap, or the bot saw no way on and quit */
    int depth_reached[MOST_DEPTH + 1]; /* games that ended on each floor; indexed from 1 */
    int deaths_on_first_floor;
    int broken_forecasts;
    int items_carried[ITEM_COUNT]; /* games in which it was ever in the bag */
    int items_kept[ITEM_COUNT];    /* floors that were left with it in the bag */
    int items_used[ITEM_COUNT];
    int floors_left;
    int thefts, alarms;
    int fights_in_wins; /* Cavern */
} Tally;

/* Plays `game`, which stays the caller's, to its end or to the turn cap. */
void tally_play(Tally *tally, Game *game, BotKind kind);
/* The same, for a new game. */
void tally_play_setup(Tally *tally, GameSetup setup, BotKind kind);
/* As if the games of `more` had been played into `tally`. Their order makes no difference. */
void tally_add(Tally *tally, const Tally *more);
/* 0 if no game was won. */
int tally_median_won_turns(const Tally *tally);
void tally_free(Tally *tally);
