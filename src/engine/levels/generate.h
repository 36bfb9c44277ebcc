/* Levels made from a seed. The caller owns each result. */
#pragma once

#include "engine/levels/level.h"

enum {
    CAVERN_MIN_SIDE = 8,
    CAVERN_MAX_SIDE = 1000,
    CAVERN_DEFAULT_WIDTH = 24,
    CAVERN_DEFAULT_HEIGHT = 16,
    TUTORIAL_FLOOR_COUNT = 6,
};

Level generate_rooms(uint64_t seed);
Level generate_cavern(uint64_t seed, int width, int height, Difficulty difficulty);
/* `depth` counts from 1. */
Level generate_floor(uint64_t seed, int depth, Difficulty difficulty);
Level generate_tutorial_floor(int depth);
