/* What can be tapped in this frame goes on record, as its text does, so that a test can find a
 * target by name and check that a finger would hit it. */
#pragma once

#include "ui/draw/painter.h"

typedef struct {
    char name[64];
    Rect area;
} Target;

void painter_note_target(Painter *painter, Rect area, const char *name);
/* For a screen that is drawn over another, and takes all the taps. */
void painter_forget_targets(Painter *painter);

/* Those noted since painter_begin. The painter owns them. */
const Target *painter_targets(const Painter *painter, int *count);
/* The one of that name, or else the first whose name contains it, or NULL. */
const Target *painter_find_target(const Painter *painter, const char *name);
/* False if one is too small, leaves the window or overlaps another; `error` says which. */
bool painter_check_targets(const Painter *painter, Error *error);
