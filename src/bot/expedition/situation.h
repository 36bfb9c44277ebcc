/* An Expedition bot's standing in one turn: what it sees, remembers and cares about. Every pointer
 * is borrowed for that turn. */
#pragma once

#include "bot/mind.h"

/* How hard a search tries. */
typedef struct {
    int turns;      /* ahead */
    int lines;      /* of play that are kept at each */
    int tool_turns; /* the first few, in which it tries the bag as well */
    int turns_kept; /* of the best line that it plays out, while they go as foreseen */
} Effort;

typedef enum { STAKES_PASSING, STAKES_FIGHT, STAKES_GUARDIAN, STAKES_COUNT } Stakes;

typedef struct {
    const Effort *efforts; /* by Stakes; NULL for a bot that ignores what monsters show */
    bool gambles;          /* when the odds are worth it, not only when it must */
    bool seeks_fights;
    bool hurries; /* takes the stairs as soon as it finds them */
} Temper;

typedef struct {
    const View *view;
    Mind *mind;
    const Temper *temper;
    int health_price;
    bool refused; /* its last command was, by something that it cannot see */
} Situation;
