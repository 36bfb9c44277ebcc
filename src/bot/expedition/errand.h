/* Where an Expedition bot goes next: to the nearest thing that is worth the food, or else down. */
#pragma once

#include "bot/expedition/delver.h"

typedef struct {
    bool found;
    bool optional;
    bool leaving; /* the goal is the stairs */
    Point goal;
    int quarry_id; /* of the monster to kill there, or 0 */
} Errand;

/* Leaves the way to the goal in the mind's search. */
Errand errand_choose(const Delver *delver);
