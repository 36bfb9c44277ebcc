/* The switches and numbers that differ between games of one mode. All zeros is a normal game of
 * 1.0. Every field is an int, since a World is hashed as bytes. */
#pragma once

#include "engine/content/names.h"

#include <stdbool.h>

typedef struct {
    Extras extras;
    int enemies_hidden; /* Cavern: they look like floor, as traps do */
    int stairs_healing; /* health regained on reaching each new floor */
    int ration_percent; /* Cavern: of the food that its size calls for, gained in each new one */
} Ruleset;

static inline bool rules_have(const Ruleset *rules, Extra extra) {
    return extras_have(rules->extras, extra);
}
