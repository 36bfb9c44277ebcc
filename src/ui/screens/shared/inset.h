/* A small level, whole and without bars, inside another screen. Times are as the scene's. */
#pragma once

#include "engine/content/view.h"
#include "ui/draw/painter.h"

typedef struct Inset Inset;

/* The caller owns it, and destroys it before the painter. */
Inset *inset_create(Painter *painter);
void inset_destroy(Inset *inset);

/* As scene_show and scene_step. */
void inset_show(Inset *inset, const View *view);
void inset_step(Inset *inset, const View *view, uint32_t now);
/* `area` is in units, and a whole multiple of the level's size in art pixels. Returns whether the
 * last step is still being shown. */
bool inset_draw(Inset *inset, Rect area, const View *view, uint32_t now, bool reduced_motion);
