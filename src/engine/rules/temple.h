/* The temple's fixtures: mirrors that turn shots and beams, and gongs. */
#pragma once

#include "engine/rules/world.h"

/* Whether this kind of move is turned by mirrors. */
static inline bool intent_is_ray(IntentKind kind) {
    return kind == INTENT_SHOT || kind == INTENT_BEAM;
}

/* Gives `ray` the cells of one that sets out that way, for `length` cells or as far as a wall.
 * Returns whether it met a mirror. */
bool ray_trace(const World *world, Intent *ray, Point from, Direction way, int length);

/* Whether walking into it does something. */
static inline bool temple_can_work(Terrain terrain) {
    return terrain_is_mirror(terrain) || terrain == TERRAIN_GONG;
}

void temple_work(World *world, Point fixture);
