/* A puzzle's hints and its answer, which the solver works out on another thread. A zeroed coach is
 * idle; coach_stop makes it so again, and frees what it holds. */
#pragma once

#include "run/pondering.h"
#include "run/run.h"
#include "ui/screens/play/advice.h"

typedef struct {
    Pondering *search; /* while it thinks */
    int from;          /* the number of turns that had been taken where that search starts */
    bool answering;    /* the whole way is wanted, and not only its first step */
    Commands answer;
    int answered; /* steps of that which have been played */
    Advice advice;
} Coach;

void coach_ask_hint(Coach *coach, const Run *run);
/* For a run that is at its start. */
void coach_ask_answer(Coach *coach, const Run *run);
void coach_stop(Coach *coach);

/* True if its advice has changed. The run must not have, since it was asked. */
bool coach_think(Coach *coach, const Run *run);
static inline bool coach_has_step(const Coach *coach) {
    return coach->answered < coach->answer.count;
}

static inline Command coach_take_step(Coach *coach) {
    return coach->answer.items[coach->answered++];
}
