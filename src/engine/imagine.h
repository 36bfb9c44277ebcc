/* A World made from a View alone, so that whoever searches it cannot cheat. What was never seen is
 * taken for rock, and the dice are its own. */
#pragma once

#include "engine/content/view.h"
#include "engine/rules/world.h"

/* Fills `world`, which is zeroed or in use, with the part of an Expedition's map that is in `area`
 * and no monsters. Its cells count from the corner of that area, which must hold the hero. */
void imagine_ground(World *world, const View *view, Rect area);
/* Adds one that stands in that area. Add the oldest first, since they act in that order. */
void imagine_monster(World *world, const View *view, Rect area, const ViewMonster *known);
