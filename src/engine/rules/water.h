/* The Deep Well: the level of the water, the sluices that move it, and drowning. */
#pragma once

#include "engine/rules/world.h"

/* Why a sluice or a drain cannot be worked now, as a static string; or NULL. */
const char *water_refusal(const World *world, Terrain wheel);
/* The water moves at the end of the next turn, so the cells that will change show first. */
void water_work(World *world, Terrain wheel, Point at);
/* For what moves the water from afar: up if it can go up, and otherwise down. */
Terrain water_wheel_to_turn(const World *world);
/* The water's part of a turn. */
void water_act(World *world);
/* Leaves a puddle on any dry cell that can hold one. */
void water_spill(World *world, Point at);
/* Clears a cell to this ground, or to the water that lies over it. */
void water_bare(World *world, Point at, Terrain ground);
