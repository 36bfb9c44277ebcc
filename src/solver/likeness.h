/* Tells which positions a search may treat as one. */
#pragma once

#include "engine/rules/world.h"

/* Equal for worlds that play alike for as long as no step consults more than `heeded`; of two such,
 * the one with more food can do all that the other can. It spoils `world`. */
uint64_t likeness_of(World *world, Consulted heeded);
/* Adds to `heeded` what a step consulted. False if that is nothing new. */
bool likeness_heed(Consulted *heeded, Consulted consulted);
