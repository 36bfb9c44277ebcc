/* What the tools do to a chart. Every cell that they are given must be inside it. */
#pragma once

#include "editor/chart.h"

typedef enum {
    PAINT_MEANING, /* terrain goes under a thing that can stand on it, and takes the place of any
                      other */
    PAINT_HEIGHT,
    PAINT_ERASER, /* takes a thing off its ground, or else makes the ground floor */
} PaintKind;

typedef struct {
    PaintKind kind;
    Meaning meaning;
    int height;
} Paint;

/* There is one hero, so these put that on `to` alone, and take it from where it was. */

void stroke_line(Chart *chart, Paint paint, Point from, Point to);
void stroke_rectangle(Chart *chart, Paint paint, Point from, Point to);
void stroke_outline(Chart *chart, Paint paint, Point from, Point to);
/* Paints the cells that are like `to` and joined to it side by side. */
void stroke_fill(Chart *chart, Paint paint, Point to);

/* A thing leaves its ground behind, and changes places with one that is in its way. Terrain leaves
 * floor. */
void stroke_move(Chart *chart, Point from, Point to);
/* Makes the cell just that. */
void stroke_set(Chart *chart, Point at, Meaning meaning);

/* The rectangle that has those cells at opposite corners. */
Rect rect_between(Point a, Point b);
