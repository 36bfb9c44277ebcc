/* What the solver makes of a level, worked out in the background. A zeroed one has not begun; it
 * owns its thread until assessment_stop. */
#pragma once

#include "run/pondering.h"
#include "store/files/file.h"

typedef struct {
    Pondering *pondering;
} Assessment;

/* Nothing begins for a text that cannot be played. */
void assessment_start(Assessment *assessment, const Bytes *text);
void assessment_stop(Assessment *assessment);
/* NULL until there is one. It never waits. */
const Solution *assessment_solution(const Assessment *assessment);
/* The fewest turns that win, or 0 unless that has been proved. */
int assessment_par(const Assessment *assessment);
/* "Can be won. Par 7" */
void assessment_write(const Assessment *assessment, char *text, size_t size);
