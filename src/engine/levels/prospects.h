/* Whether the stairs of a level are out of reach, at a cost that suits a map of any size. It gives
 * the hero the benefit of each doubt, so it is right for every seed, and its silence promises no
 * win. */
#pragma once

#include "engine/levels/level.h"

typedef enum {
    PROSPECT_OPEN,
    PROSPECT_NO_STAIRS,
    PROSPECT_NO_GUARDIAN, /* to unseal the only stairs */
    PROSPECT_CUT_OFF,
    PROSPECT_TOO_FEW_KEYS,
} ProspectKind;

typedef struct {
    ProspectKind kind;
    Point stairs; /* the first, if there are any */
} Prospect;

Prospect prospect_of(const Level *level, HeroKind hero);
/* As a warning gives it; NULL for PROSPECT_OPEN. */
const char *prospect_text(ProspectKind kind, Mode mode);
