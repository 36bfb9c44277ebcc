/* One small function for each common way of attacking. Each shows its blow and returns true, or
 * changes nothing and returns false when the hero is out of its reach. */
#pragma once

#include "engine/rules/world.h"

typedef bool Blow(World *world, Monster *monster);

Blow blow_bite, blow_lunge, blow_reach, blow_sweep, blow_rust, blow_shoot, blow_charge, blow_pounce,
    blow_spin, blow_steal, blow_burst, blow_kindle, blow_corners, blow_ring, blow_pinch;
