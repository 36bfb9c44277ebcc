/* The ladder after a win. Each vow is one more rule, and is taken with all those before it. */
#pragma once

#include <stdbool.h>

typedef enum {
    VOW_RIVALS,
    VOW_THRIFT,
    VOW_TOLL,
    VOW_WEAR,
    VOW_VENGEANCE,
    VOW_HUMILITY,
    VOW_BURDEN,
    VOW_SCARS,
    VOW_WRATH,
    VOW_WASTE,
    VOW_COUNT
} Vow;

/* A bit for each. Only a measurement takes one without those before it. */
typedef int Vows;

typedef struct {
    int number;              /* in its rule */
    const char *description; /* may hold {number} */
} VowInfo;

extern const char *const vow_names[VOW_COUNT];
extern const VowInfo vow_table[VOW_COUNT];

static inline Vows vows_first(int count) {
    return (1 << count) - 1;
}

static inline bool vows_have(Vows vows, Vow vow) {
    return (vows & 1 << vow) != 0;
}

/* Its number, or 0 if it is not among them. */
static inline int vows_number(Vows vows, Vow vow) {
    return vows_have(vows, vow) ? vow_table[vow].number : 0;
}

int vows_count(Vows vows);
