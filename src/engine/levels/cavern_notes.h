/* Lays Cavern's notes where a hero who looks about can find them. */
#pragma once

#include "engine/grid/rng.h"
#include "engine/levels/level.h"

/* Spread along the way to the exit, on floor that can be reached; fewer if that runs out. */
void cavern_notes_lay(Level *level, int count, Rng *rng);
