/* One search from a World to its goal, on the real rules. It keeps a few bytes for each position
 * and plays the turns again to return to one, and it can be paused between any two. */
#pragma once

#include "engine/content/command.h"
#include "engine/rules/world.h"

typedef struct Search Search;

/* Narrows a search to the steps for which it is true. */
typedef bool (*StepFilter)(const World *before, Command command, const World *after);

typedef enum {
    DICE_HEEDED,  /* as they will really fall */
    DICE_IGNORED, /* the same, but a position is not tried again for the sake of other dice */
    DICE_ANY,     /* every way in which they could fall, from before the monsters' first choice */
} DiceUse;

typedef struct {
    bool eager; /* the most promising position first; otherwise the fewest turns */
    DiceUse dice;
    int most_turns;    /* 0 for any number */
    StepFilter allows; /* or NULL */
    size_t memory;     /* in bytes */
} Manner;

typedef enum {
    SEARCH_GOING,
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, /* there is no way to the goal */
    SEARCH_GAVE_UP,   /* for want of memory, or having passed over something */
} SearchState;

/* Copies `start`. The caller owns the search until search_destroy. */
Search *search_create(const World *start, Manner manner);
void search_destroy(Search *search);

/* Plays about so many more turns. */
SearchState search_advance(Search *search, int64_t turns);
/* How many it has played, which is a measure of the time that it has taken. */
int64_t search_work(const Search *search);
bool search_met_dice(const Search *search);
/* After SEARCH_FOUND. */
void search_write_way(const Search *search, Commands *way);
