/* The vows that each hero's wins have opened. A kept run adds to them by itself. */
#pragma once

#include "store/codecs/summary.h"

/* How many this hero may take, from 0. */
int ladder_height(HeroKind hero);
/* How many that run lets its hero take: one more than it was won under. 0 if it opens none,
 * as a win by the bot or under the reveal does not. */
int ladder_opened_by(const Summary *run);
bool ladder_add(const Summary *run, Error *error);
