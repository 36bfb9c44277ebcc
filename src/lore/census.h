/* Where each thing can be met, as the campaigns' plans have it. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/levels/built_in.h"

typedef struct {
    bool in_well[WELL_COUNT];
    bool in_region[WELL_COUNT][THEME_COUNT];
} Haunts;

typedef struct {
    Haunts monsters[MONSTER_COUNT];
    Haunts items[ITEM_COUNT];
} Census;

Census census_take(void);
/* One of that well's set pieces. */
Haunts census_of_piece(Well well, const BuiltInMap *piece);
