/* Chooses a floor's monsters, stands them in their places and hands them the rations. */
#pragma once

#include "engine/levels/expedition/site.h"

enum {
    HERO_CLEARANCE = 7, /* no monster starts nearer the hero than this, in a straight line */
    SOLITUDE = 5,       /* nor nearer one that it must part from */
};

bool cast_is_met(const FloorPlan *plan, MonsterKind kind);
/* On the first floor where a kind is met, it is met away from other kinds. */
bool cast_must_part(const FloorPlan *plan, MonsterKind a, MonsterKind b);
/* The result is good until the next is added. */
Spawn *cast_add(Site *site, MonsterKind kind, Point at);
/* Fills the plan's count. False if there was no room. */
bool cast_fill(Site *site);
