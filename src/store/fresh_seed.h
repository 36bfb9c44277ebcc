/* A seed for a player who did not choose one. */
#pragma once

#include <stdint.h>

/* Nine digits: short enough to share, and never a daily dungeon's date. */
uint64_t fresh_seed(void);
