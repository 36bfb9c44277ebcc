/* What the solver makes of a level, worked out in the background. A zeroed one has not begun; it
 * owns its threads until assessment_free. */
#pragma once

#include "run/pondering.h"
#include "store/files/file.h"
#include "system/thread.h"

typedef struct {
    Pondering *pondering;
    Thread *undertaker; /* of the last that was stopped; or NULL */
} Assessment;

/* Nothing begins for a text that cannot be played. */
void assessment_start(Assessment *assessment, const Bytes *text);
/* It does not wait for the solver, whose one turn on a crowded map can be long. */
void assessment_stop(Assessment *assessment);
void assessment_free(Assessment *assessment);
/* NULL until there is one. It never waits. */
const Solution *assessment_solution(const Assessment *assessment);
/* The fewest turns that win, or 0 unless that has been proved. */
int assessment_par(const Assessment *assessment);
/* "Can be won. Par 7" */
void assessment_write(const Assessment *assessment, char *text, size_t size);
