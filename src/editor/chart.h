/* A drawn map as the editor changes it: what each cell means, and how its file wrote it. A chart
 * owns its arrays until chart_free; a zeroed one is empty. */
#pragma once

#include "engine/levels/drawn/legend.h"

/* Each change reads the whole text again, and beyond this that can be felt. */
enum { CHART_MAX_SIDE = 256 };
enum { NEW_ROW = -1 };

typedef struct {
    Meaning meaning; /* with the character that the file had for it, which is kept if it can be */
    int height;      /* HIGHEST_GROUND unless the file gives another */
    bool unwritten;  /* it is wall because its row stops short of it */
} Square;

typedef struct {
    Mode mode;
    int width, height;
    ARRAY(Square) squares;
    ARRAY(int) origins; /* for each row, which of the file's it was; or NEW_ROW */
} Chart;

/* Of unwritten wall. */
Chart chart_create(Mode mode, int width, int height);
Chart chart_copy(const Chart *chart);
void chart_free(Chart *chart);

static inline Rect chart_whole(const Chart *chart) {
    return (Rect){0, 0, chart->width, chart->height};
}

/* `at` must be inside. */
static inline Square *chart_square(const Chart *chart, Point at) {
    return &chart->squares.items[at.y * chart->width + at.x];
}

static inline Meaning chart_meaning(const Chart *chart, Point at) {
    return chart_square(chart, at)->meaning;
}

/* Whether both have the same size, meanings and heights, however they are written. */
bool chart_equal(const Chart *a, const Chart *b);
/* The first in reading order. */
bool chart_find_hero(const Chart *chart, Point *at);
bool chart_has_heights(const Chart *chart);

/* Moves one edge out or in by a cell. Where that edge is all stone it stays so, and the line just
 * inside it is added or taken. False if the map would be too large, or empty. */
bool chart_move_edge(Chart *chart, Direction side, bool outward);
