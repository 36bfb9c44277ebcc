/* The button that is made for a finger. */
#pragma once

#include "ui/draw/typeset.h"

typedef struct {
    const char *label; /* may be NULL if there is an icon */
    const char *name;  /* of its target; NULL for the label */
    Sprite icon;       /* above the label, or beside it in a wide button */
    bool chosen;       /* it is switched on, or is the likely answer */
    bool dimmed;       /* it would do nothing now */
} TouchButton;

/* The least side of one: painter_target, or what suits a mouse outside touch mode. */
int touch_button_side(const Painter *painter);
/* The width that a label needs, and at least that side. */
int touch_button_width(Painter *painter, const char *label);
/* Notes all of `area` as a target, and draws just inside it, so that buttons may abut. */
void touch_button_draw(Painter *painter, Rect area, TouchButton button);
