/* What a bot thinks of the Deep Well's markets, and of its forks. */
#pragma once

#include "bot/expedition/situation.h"

/* Of stepping on a shrine or a priest's mat: 0 unless it is the best buy that the hero can afford.
 */
int worth_of_buying(const Situation *now, Point at);
/* Whether those stairs are as good as any that it knows of. */
bool stairs_will_do(const Situation *now, Point at);
