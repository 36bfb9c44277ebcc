/* A map as JSON: a legend of its different cells, and a string of runs such as "12a3b40.c". */
#pragma once

#include "base/error.h"
#include "engine/content/view.h"

#include <jansson.h>

typedef ARRAY(int) CellIndexes;

bool map_check_size(int width, int height, Error *error);
bool map_cells_equal(ViewCell a, ViewCell b);

/* Writes all `count` cells, or if `only` is not NULL those in it, which must be in rising order.
 * The caller owns the result, which is NULL if a cell is not of that mode. */
json_t *map_to_json(Mode mode, const ViewCell *cells, int count, const CellIndexes *only,
                    Error *error);

typedef struct {
    Mode mode;
    ViewCell *cells;
    int width, height;
    bool whole;      /* no cell may be skipped */
    Points *changed; /* gets the cells that now differ; may be NULL */
    int written;     /* out: how many cells were not skipped */
} MapReading;

bool map_from_json(const json_t *json, MapReading *reading, Error *error);
