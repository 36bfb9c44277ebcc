/* A run's score, and what it is made of. */
#pragma once

#include "store/codecs/summary.h"

typedef enum {
    SCORE_WIN,
    SCORE_FLOORS,
    SCORE_KILLS,
    SCORE_NOTES,
    SCORE_GOLD,
    SCORE_LOOT,
    SCORE_SUPPLIES, /* Cavern: the health and food that are left */
    SCORE_DIFFICULTY,
    SCORE_VOWS,
    SCORE_PART_COUNT
} ScorePart;

typedef struct {
    int64_t parts[SCORE_PART_COUNT];
} ScoreParts;

extern const char *const score_part_names[SCORE_PART_COUNT];

/* They add up to the score, but for its limits. */
ScoreParts score_parts(const Summary *summary);
int score_of(const Summary *summary);
