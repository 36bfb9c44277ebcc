/* Expedition: what the hero can make out from where they stand. Sight is mutual. */
#pragma once

#include "engine/grid/sight.h"
#include "engine/rules/world.h"

enum {
    LANTERN_RADIUS = 7,
    FARTHEST_BLOW = 2 * LANTERN_RADIUS, /* from the monster that shows it */
};

static inline bool hero_sees(const World *world, Point at) {
    return sight_reaches(&world->grid, world->hero.at, LANTERN_RADIUS, at);
}

/* Whether a monster is shown even if it is out of sight. */
bool hero_senses(const World *world, const Monster *monster);
