/* The scroll bar that menus and pages share. */
#pragma once

#include "ui/shell/shell.h"

enum { SCROLL_BAR_WIDTH = 9 };

/* Counted in rows. */
typedef struct {
    int first, shown, total;
    Rect bar; /* as last drawn; empty while everything shows */
} Scroll;

void scroll_by(Scroll *scroll, int rows);
/* Takes the bar off the right of `area`, unless every row is shown. */
void scroll_draw(Scroll *scroll, Painter *painter, Rect *area);
/* Follows the wheel, and a click or drag on the bar. False for anything else. */
bool scroll_point(Scroll *scroll, Pointer pointer);
