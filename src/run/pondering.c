#include "run/pondering.h"

#include "base/memory.h"
#include "system/chores.h"
#include "system/clock.h"
#include "system/thread.h"

#include <stdatomic.h>

enum { SLICE_MILLISECONDS = 8 };

struct Pondering {
    Solver *solver; /* one of these two */
    Inquest *inquest;
    Thread *thread; /* or NULL */
    bool is_chore;
    atomic_bool stopping, done;
};

static void advance(Pondering *pondering) {
    if (!(pondering->solver ? solver_advance(pondering->solver)
                            : inquest_advance(pondering->inquest)))
        atomic_store(&pondering->done, true);
}

static void work(void *state) {
    Pondering *pondering = state;
    while (!atomic_load(&pondering->stopping) && !atomic_load(&pondering->done))
        advance(pondering);
}

static void work_in_background(void *state) {
    thread_yield_to_others();
    work(state);
}

static int work_in_slices(void *state, bool leaving) {
    Pondering *pondering = state;
    double until = clock_steady_seconds() + SLICE_MILLISECONDS / 1000.0;
    while (!leaving && !atomic_load(&pondering->done) && clock_steady_seconds() < until)
        advance(pondering);
    return atomic_load(&pondering->done) ? CHORE_ASLEEP : 0;
}

static Pondering *start(Solver *solver, Inquest *inquest) {
    Pondering *pondering = memory_zeroed(1, sizeof *pondering);
    pondering->solver = solver;
    pondering->inquest = inquest;
    pondering->is_chore = chores_adopt(work_in_slices, pondering);
    if (!pondering->is_chore)
        pondering->thread = thread_start(work_in_background, pondering);
    return pondering;
}

Pondering *pondering_solve(Solver *solver) {
    return start(solver, NULL);
}

Pondering *pondering_inquire(Inquest *inquest) {
    return start(NULL, inquest);
}

void pondering_wait(Pondering *pondering) {
    if (pondering->thread)
        thread_join(pondering->thread);
    pondering->thread = NULL;
    work(pondering);
}

void pondering_stop(Pondering *pondering) {
    if (!pondering)
        return;
    atomic_store(&pondering->stopping, true);
    pondering_wait(pondering);
    chores_drop(pondering);
    solver_destroy(pondering->solver);
    inquest_destroy(pondering->inquest);
    free(pondering);
}

bool pondering_is_done(Pondering *pondering) {
    if (!pondering->thread && !pondering->is_chore && !atomic_load(&pondering->done))
        advance(pondering);
    return atomic_load(&pondering->done);
}

const Solution *pondering_solution(Pondering *pondering) {
    return pondering_is_done(pondering) ? solver_solution(pondering->solver) : NULL;
}

const WayOut *pondering_way_out(Pondering *pondering) {
    return pondering_is_done(pondering) ? inquest_finding(pondering->inquest) : NULL;
}
