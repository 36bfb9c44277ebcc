/* Cheapest ways across a View, found one cell at a time. Time and memory follow the cells that are
 * reached, not the size of the map. A zeroed Search is ready; it owns its memory until
 * search_free. */
#pragma once

#include "engine/content/command.h"
#include "engine/content/view.h"

enum { SEARCH_BLOCKED = -1 };

/* The cost of a step onto `to`, or SEARCH_BLOCKED. */
typedef int StepCost(const void *context, Point to);

typedef struct {
    const View *view;
    Point from;
    StepCost *step_cost;
    const void *context; /* borrowed, like the view, until the search is started again */
    Rect toward;         /* if not empty, cells on the way to it are reached first */
} SearchQuery;

typedef struct {
    int priority, cost;
    Point at;
} SearchEntry;

typedef struct SearchPage SearchPage;

typedef struct {
    SearchQuery query;
    unsigned stamp; /* tells this search's nodes from those that earlier ones left */
    ARRAY(SearchPage *) pages;
    ARRAY(SearchEntry) heap;
    /* Cells reached by steps of one cost arrive in order, and so need no sorting. */
    ARRAY(SearchEntry) queue;
    int queue_head;
    int queued_step;
} Search;

static inline bool points_contain(const Points *points, Point at) {
    for (int i = 0; i < points->count; i++)
        if (point_equal(points->items[i], at))
            return true;
    return false;
}

void search_start(Search *search, SearchQuery query);
/* Gives the next cheapest cell, beginning with the start. False when none is left. */
bool search_next(Search *search, Point *at);
void search_free(Search *search);

/* SEARCH_BLOCKED for a cell that has not been reached. */
int search_cost(const Search *search, Point at);
/* The cells after the start, up to and including `goal`, which must have been reached. */
void search_path(const Search *search, Point goal, Points *path);
/* The step that begins that path; a wait if it is empty. */
Command search_first_step(const Search *search, Point goal);
