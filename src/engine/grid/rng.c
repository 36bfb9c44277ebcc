#include "engine/grid/rng.h"

uint64_t rng_next(Rng *rng) {
    rng->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31U);
}

Rng rng_stream(uint64_t seed, Stream stream, int index) {
    Rng from_seed = {seed};
    Rng from_purpose = {rng_next(&from_seed) ^ ((uint64_t)stream << 32U | (uint32_t)index)};
    return (Rng){rng_next(&from_purpose)};
}

int rng_range(Rng *rng, int lowest, int highest) {
    /* The remainder's bias is below 2^-32 for any range of ints. */
    uint64_t span = (uint64_t)((int64_t)highest - lowest + 1);
    return (int)(lowest + (int64_t)(rng_next(rng) % span));
}

bool rng_percent(Rng *rng, int percent) {
    return rng_range(rng, 0, 99) < percent;
}
