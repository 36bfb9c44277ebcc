/* Chooses a command among monsters, by playing sketches a few turns ahead and keeping the most
 * promising at each turn. */
#pragma once

#include "bot/expedition/delver.h"

/* False when no monster is near enough to matter. `waypoint` lies some steps along the way to the
 * errand's goal. It starts the mind's search afresh. */
bool tactics_choose(const Delver *delver, Point waypoint, Command *command);
