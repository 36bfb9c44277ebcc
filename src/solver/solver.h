/* Settles whether a position can be won, within a budget, and never guesses. It has no clock, so
 * the same question always gets the same answer. */
#pragma once

#include "engine/game.h"
#include "solver/search.h"

typedef enum { VERDICT_UNKNOWN, VERDICT_SOLVED, VERDICT_UNSOLVABLE, VERDICT_COUNT } Verdict;

extern const char *const verdict_names[VERDICT_COUNT];

/* It owns its commands until solution_free. */
typedef struct {
    Verdict verdict;   /* "unsolvable" holds for every seed, and with the best of luck */
    Commands commands; /* one for each turn; they win with the seed that was given */
    bool shortest;     /* no fewer would */
    int64_t positions; /* that were tried */
} Solution;

typedef struct {
    int64_t positions; /* on a small board; one that is larger gets fewer, in proportion */
    int mebibytes;
} Budget;

/* For --solve, and for what the window works out meanwhile. */
#define BUDGET_THOROUGH ((Budget){10000000, 256})
#define BUDGET_BACKGROUND ((Budget){5000000, 48})

typedef struct Solver Solver;

/* The caller owns each solver until solver_destroy. This takes over the level's memory, as
 * game_create_on does. */
Solver *solver_for_level(GameSetup setup, Level *level, Budget budget);
/* From a game under way, which is copied. Here "unsolvable" is for the dice as they lie, and for
 * the steps that `allows` lets through if it is not NULL. */
Solver *solver_for_position(const World *position, StepFilter allows, Budget budget);
void solver_destroy(Solver *solver);

/* Works for a moment. False once there is no more to do. */
bool solver_advance(Solver *solver);
/* Once there is no more to do. */
const Solution *solver_solution(const Solver *solver);
/* Works to the end, and destroys the solver. */
Solution solver_finish(Solver *solver);
void solution_free(Solution *solution);

/* How many turns may be played on a world like this one, for the budget's time. */
int64_t budget_turns(Budget budget, const World *world);
/* The same for one call to solver_advance. */
int64_t budget_moment(const World *world);
