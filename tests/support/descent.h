/* The floors of one run of the Deep Well, down stairs chosen at random, without playing them. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/levels/level.h"

typedef struct {
    GameSetup setup;
    Rng path;
    FloorPlace place;
    FloorPlan plan;
    Level level;
} Descent;

/* Above the first floor. The seed also picks the difficulty and the vows. */
Descent descent_begin(uint64_t seed);
/* Frees this floor and makes the next. False after the last. */
bool descent_next(Descent *descent);
