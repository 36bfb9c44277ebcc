/* The granary's hazard: heaps of flour that burst. */
#pragma once

#include "engine/rules/world.h"

/* Bursts the heap that this cell is part of, if it is dust. */
void dust_burst(World *world, Point at);
