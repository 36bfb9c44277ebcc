/* The Deep Well's set pieces. Each is a playable map: a square room, and west of its middle the
 * stairs that stand for its door. The hero starts beside them. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/levels/built_in.h"

enum { PIECE_SIDE = 7 };

bool piece_is_of(const BuiltInMap *map, const Region *region);
/* As it is met on that floor, through a door that leads `way`. The caller owns the result, which is
 * two cells wider and higher than the room. */
Level piece_as_met(const Level *drawn, const FloorPlan *plan, Direction way);
/* Makes it as hardy as that floor's monsters are. */
void spawn_harden(Spawn *spawn, const FloorPlan *plan);
