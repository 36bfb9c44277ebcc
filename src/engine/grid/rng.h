/* Seeded random numbers (SplitMix64), in integer arithmetic so that every compiler agrees. Never
 * draw twice in one expression or argument list: C leaves their order open. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Each purpose has its own stream, so that drawing from one never shifts another. */
typedef enum {
    STREAM_DICE,
    STREAM_WORDING,
    STREAM_FLOOR,
    STREAM_NOTES,
    STREAM_ALTAR,
    STREAM_CAST,
    STREAM_FORK
} Stream;

/* `index` tells streams of one purpose apart: a floor's is its depth. */
Rng rng_stream(uint64_t seed, Stream stream, int index);
uint64_t rng_next(Rng *rng);
/* Both ends are included. */
int rng_range(Rng *rng, int lowest, int highest);
bool rng_percent(Rng *rng, int percent);
