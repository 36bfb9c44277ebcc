/* What the miner asks about the lines of play that win a puzzle. Each question takes the turns that
 * it plays out of an Effort. That counts neither seconds nor bytes, so the answers are the same on
 * every platform. */
#pragma once

#include "engine/content/command.h"
#include "engine/rules/world.h"

typedef struct {
    int64_t turns_left;
} Effort;

enum { LINES_UNKNOWN = -1 }; /* the effort ran out */

/* The fewest turns that win, or 0 if that is more than `most_turns`. `line` may be NULL. */
int lines_shortest(const World *start, int most_turns, Effort *effort, Commands *line);
/* How many win within so many turns. It stops counting at `enough`. */
int lines_count(const World *start, int turns, int enough, Effort *effort);
/* 1 if one wins with no thought, and otherwise 0. Such a line takes any shortest way, through
 * hazards or round them, to whatever the goal wants next: the nearest prize, the nearest monster or
 * the stairs. It strikes what is in the way. Where the goal is to survive, it may stand still. */
int lines_thoughtless(const World *start, Effort *effort);
