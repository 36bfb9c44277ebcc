/* The words for the small numbers beside the blessings: what those have granted, and the water. */
#pragma once

#include "engine/describe.h"

enum { BOON_KINDS = 4 };

/* What blessings have granted, and is not yet used up. */
typedef struct {
    Then then;
    int amount;
    Description words;
} Boon;

/* Returns how many are held. */
int boons_list(const Hero *hero, Boon held[BOON_KINDS]);
Description boons_describe_water(void);
