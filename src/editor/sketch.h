/* A manuscript as the game would begin it: every cell in sight, each monster with its first move,
 * and all that the level reader has to say. A zeroed sketch is empty; it owns its memory until
 * sketch_free. */
#pragma once

#include "editor/manuscript.h"
#include "engine/content/view.h"
#include "engine/levels/parse.h"

/* Whatever the level leaves to the dice is shown, and solved, as this rolls it. */
enum { SKETCH_SEED = 1 };

typedef struct {
    View view;     /* a hero who has not been drawn is far outside it */
    bool playable; /* if not, one of the problems is an error */
    Diagnostics problems;
} Sketch;

void sketch_update(Sketch *sketch, const Manuscript *manuscript);
void sketch_free(Sketch *sketch);
/* The first error, or else the first warning, or NULL. */
const Diagnostic *sketch_worst_problem(const Sketch *sketch);
