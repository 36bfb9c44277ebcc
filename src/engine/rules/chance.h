/* What a step reads besides the position: the dice and the count of turns. Rules read them here,
 * which notes it in the Step, so that a search knows when it may not ignore them. */
#pragma once

#include "engine/rules/world.h"

enum { LUCK_MOST_DRAWS = 16, LUCK_MOST_OUTCOMES = 4 };

/* One way in which a step's dice can fall. Begin with it zeroed, and set `step.luck` to it. */
struct Luck {
    uint32_t outcomes; /* two bits for each draw */
    uint32_t highest;  /* likewise: the last outcome that each can have */
    int draws;         /* past LUCK_MOST_DRAWS, some ways were left out */
};

/* After a step, moves on to the next way in which it could have gone. False if none is left. */
bool luck_next(Luck *luck);

/* From 0, with at most LUCK_MOST_OUTCOMES. */
int chance_among(World *world, int outcomes);
bool chance_percent(World *world, int percent);
/* For a draw that has a plainly best result, which is then all that a Luck needs to try. */
int chance_range_at_best(World *world, int lowest, int highest, int best);
bool chance_percent_at_best(World *world, int percent, bool best);
/* The die for the hero's blow. One is thrown in every turn, so that no choice shifts the others. */
int chance_roll(World *world, bool is_gamble);

/* The turn's place in a cycle of at most 31. */
static inline int chance_beat(World *world, int offset, int period) {
    world->step.consulted.periods |= 1U << (unsigned)period;
    return (world->turn + offset) % period;
}
