/* The scroll bar that menus and pages share. */
#pragma once

#include "ui/draw/clip.h"
#include "ui/shell/compact.h"
#include "ui/shell/shell.h"

enum { SCROLL_BAR_WIDTH = 9 };

/* Counted in rows; but in the compact layout, where it moves smoothly, in units. */
typedef struct {
    int first, shown, total;
    Rect bar;       /* as last drawn; empty while everything shows */
    Rect area;      /* that a finger can drag; empty outside the compact layout */
    int row_height; /* there; otherwise 0 */
} Scroll;

void scroll_by(Scroll *scroll, int count);
void scroll_by_rows(Scroll *scroll, int rows);
int scroll_rows_shown(const Scroll *scroll);
/* Takes the bar off the right of `area`, unless every row is shown. */
void scroll_draw(Scroll *scroll, Painter *painter, Rect *area);
/* For the compact layout: what is drawn between these two, `first` units higher, shows through
 * `area`. The bar goes just outside that, and an edge with more beyond it fades. */
Clip scroll_begin(Scroll *scroll, Painter *painter, Rect area, int total, int row_height);
void scroll_end(const Scroll *scroll, Painter *painter, Clip clip);
/* Follows the wheel, and a click or drag on the bar. False for anything else. */
bool scroll_point(Scroll *scroll, Pointer pointer);
