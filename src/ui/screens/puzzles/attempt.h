/* A game that enters no history, and closes back to the screen that it was opened over: a puzzle,
 * or a level on trial from the editor. It owns its parts until attempt_free. */
#pragma once

#include "run/pondering.h"
#include "store/levels/puzzles.h"
#include "ui/screens/puzzles/coach.h"

typedef enum {
    ATTEMPT_NONE, /* an ordinary run */
    ATTEMPT_NAMED,
    ATTEMPT_LESSON,
    ATTEMPT_FILE,
    ATTEMPT_TRIAL,
    ATTEMPT_WAY_OUT,
} AttemptKind;

typedef struct {
    AttemptKind kind;
    PuzzleName name; /* if it has one */
    int lesson;      /* of the first descent, from 0 */
    int screens_beneath;
    Coach coach;
    Pondering *par_search; /* until it has ended */
    int par;               /* 0 while it is not known */
    bool hopeless;
    bool helped; /* by a hint or the answer, in this try or an earlier one */
} Attempt;

void attempt_begin(Attempt *attempt, const Run *run);
/* Collects the par. False once there is nothing more to wait for. */
bool attempt_is_working(Attempt *attempt);
void attempt_free(Attempt *attempt);
/* What the row that closes it says. */
const char *attempt_way_back(const Attempt *attempt);
