/* What sets an elite apart from others of its kind. */
#pragma once

typedef enum {
    TRAIT_NONE,
    TRAIT_PLATED,
    TRAIT_STEADY,
    TRAIT_FIERY,
    TRAIT_MENDING,
    TRAIT_HUNGRY,
    TRAIT_COUNT
} Trait;

typedef struct {
    int number;              /* in its rule */
    const char *description; /* may hold {number} */
} TraitInfo;

/* Their badges' names too. */
extern const char *const trait_names[TRAIT_COUNT];
extern const TraitInfo trait_table[TRAIT_COUNT];
