/* What every puzzle that the game offers must satisfy, shown with the solver that players have. */
#pragma once

#include "engine/levels/level.h"

/* The caller owns the level. The test fails if the reader has so much as a warning. */
Level puzzle_read(const char *text);

/* The test fails unless
 * - its par is the fewest turns, proved within the budget of a hint, and that line wins a game;
 * - no thoughtless line wins;
 * - it needs each monster, item, thing in the bag and blessing, and the hero's move. */
void puzzle_prove(const char *text);
