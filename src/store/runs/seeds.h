/* Seeds for a player who did not choose one. */
#pragma once

#include "engine/content/heroes.h"

#include <stdint.h>
#include <time.h>

/* Nine digits: short enough to share, and never a daily dungeon's date. */
uint64_t fresh_seed(void);
/* The seed of the Expedition that everyone plays on that UTC day. */
uint64_t daily_seed(time_t now);
/* Who goes down the Deep Well on the day that has this seed. */
HeroKind daily_hero(uint64_t seed);
