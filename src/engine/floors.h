/* Putting the hero on a game's first floor, and on each one after it. */
#pragma once

#include "engine/game_state.h"
#include "engine/levels/level.h"

/* Takes over the level's memory, and leaves it empty. */
void floor_enter(Game *game, Level *level, FloorPlace place);
/* Once the hero is ready for it: altars make their offers, and monsters show their moves. */
void floor_begin(Game *game);
/* For a hero who has just stepped onto stairs that lead on. */
void floor_descend(Game *game);
