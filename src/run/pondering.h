/* Does a solver's work on another thread, or as a chore, so that the window never waits for it. */
#pragma once

#include "solver/way_out.h"

typedef struct Pondering Pondering;

/* Each takes over its argument. The caller owns the result until pondering_stop. */
Pondering *pondering_solve(Solver *solver);
Pondering *pondering_inquire(Inquest *inquest);
/* Cuts the work short, which takes a few milliseconds, or up to a second among hundreds of
 * monsters. NULL is allowed. */
void pondering_stop(Pondering *pondering);

/* Ask now and then. If no thread could be started, asking does a moment's work. */
bool pondering_is_done(Pondering *pondering);
void pondering_wait(Pondering *pondering);
/* The one that was asked for: NULL until it is done, and then good until pondering_stop. */
const Solution *pondering_solution(Pondering *pondering);
const WayOut *pondering_way_out(Pondering *pondering);
