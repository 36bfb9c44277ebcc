/* What a cell holds out to whoever steps on it. */
#pragma once

#include "engine/content/blessings.h"
#include "engine/grid/point.h"

/* An altar cell's. */
typedef struct {
    Point at;
    Blessing blessing;
    int place; /* that it takes among those held: a new one, or that of one it replaces or deepens
                */
} Offer;

typedef ARRAY(Offer) Offers;
