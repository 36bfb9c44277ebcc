/* Joins the doors of rooms that stand in slots, along the streets that run between the slots. */
#pragma once

#include "engine/grid/grid.h"

typedef struct {
    Point at;
    Direction outward;
    int room;
} Doorway;

typedef struct {
    ARRAY(int) columns, rows; /* of the streets, in rising order; the outermost frame every room */
    ARRAY(Doorway) doorways;
} StreetPlan;

/* Afterwards every door has a hallway, and each can be reached from every other without crossing
 * stairs. The rooms and their stairs must be on the grid already. */
void hallways_dig(Grid *grid, const StreetPlan *plan);
