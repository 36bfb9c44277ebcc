/* Finds puzzles: it scatters boards, keeps one that takes thought and has few solutions, and strips
 * it of all that makes no difference. The same recipe, dice and effort give the same puzzle on
 * every platform. */
#pragma once

#include "solver/mining/lines.h"
#include "solver/mining/recipe.h"

enum { MINER_MOST_LINES = 3 };

/* False if the effort runs out first. Otherwise this is proved of `puzzle`:
 * - its par is the fewest turns, and at most MINER_MOST_LINES lines take so few;
 * - no thoughtless line wins;
 * - without any one monster, or its gold, tool, blessing or move, it has another par or none. */
bool miner_find(const Recipe *recipe, Rng *rng, Effort *effort, Sketch *puzzle);
