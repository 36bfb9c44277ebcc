/* A drawn map's terraces and water level: those that its file gives, or else those that its water
 * implies. */
#pragma once

#include "engine/levels/report.h"

/* It borrows the text, and owns its array until heights_free. */
typedef struct {
    ARRAY(Scanner) rows; /* the lines under [heights] */
    Override water;
} Heights;

/* For a level whose cells have been drawn. */
void heights_apply(const Heights *heights, Level *level, Report *report);
void heights_free(Heights *heights);
