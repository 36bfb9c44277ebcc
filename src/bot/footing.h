/* Where a walk may set foot: the cells that cost the hero nothing but food, and decide nothing. */
#pragma once

#include "engine/content/view.h"

typedef enum {
    FOOTING_CLEAR,
    FOOTING_SOLID,
    FOOTING_HARM,
    FOOTING_MONSTER,  /* in sight or remembered */
    FOOTING_BREAKAGE, /* Rooms: an item that a full bag would break */
    FOOTING_PILLAR,   /* that the mason raised, and can topple */
    FOOTING_CHOICE,   /* harmless, but spends or ends something */
    FOOTING_COUNT
} Footing;

/* A cell that was never seen is solid. */
Footing footing_at(const View *view, Point at);
/* The same, were no monster there. */
Footing footing_of_ground(const View *view, Point at);
/* The food that crossing it takes; in Rooms, the turns. */
int footing_cost(const View *view, Point at);
/* Whether the cell holds an item that takes a slot. */
bool footing_has_bag_item(const View *view, Point at);
/* Whether it holds something that takes no slot and no gold, and none of which would be wasted. */
bool footing_is_free_to_take(const View *view, Point at);
