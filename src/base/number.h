/* Small integer helpers. */
#pragma once

static inline int min_of(int a, int b) {
    return a < b ? a : b;
}

static inline int max_of(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp(int value, int lowest, int highest) {
    return max_of(lowest, min_of(value, highest));
}
