#include "engine/content/traits.h"

const char *const trait_names[TRAIT_COUNT] = {"none",  "plated",  "steady",
                                              "fiery", "mending", "hungry"};

const TraitInfo trait_table[TRAIT_COUNT] = {
    [TRAIT_NONE] = {0, ""},
    [TRAIT_PLATED] = {1, "Plates take {number} off each harm to it, to no less than 1."},
    [TRAIT_STEADY] = {0, "It cannot be moved, and is never left off balance."},
    [TRAIT_FIERY] = {0, "The ground where its blows fall catches fire, and fire does it no harm."},
    [TRAIT_MENDING] = {1, "It regains {number} health each turn in which it is not hurt."},
    [TRAIT_HUNGRY] = {1, "A turn that ends beside it costs you {number} more food."},
};
