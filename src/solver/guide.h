/* Guesses how far a position is from its goal. It only sets the order in which positions are tried,
 * so a bad guess costs time and never truth. It owns its arrays until guide_free. */
#pragma once

#include "engine/levels/reach.h"
#include "engine/rules/world.h"

enum { MOST_ERRANDS = 8 };

/* A thing that is probably needed before the stairs. */
typedef struct {
    Point at;
    ItemKind kind;
    Reach reach;
} Errand;

typedef struct {
    bool has_stairs;
    Point stairs;
    Reach from_stairs;
    int errand_count;
    Errand errands[MOST_ERRANDS];
    int health; /* at the start */
} Guide;

Guide guide_create(const World *start);
void guide_free(Guide *guide);
/* In turns, roughly; never negative. */
int guide_estimate(const Guide *guide, const World *world);
