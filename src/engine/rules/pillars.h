/* The Deep Well: the pillars that the mason raises, and topples. */
#pragma once

#include "engine/rules/aims.h"

bool pillar_stands(const World *world, Point at);
/* To topple the one on the next cell, or else to raise one there. */
Aiming pillar_aim;
/* Each must be legal. */
void pillar_raise(World *world, Direction way);
void pillar_topple(World *world, Direction way);
