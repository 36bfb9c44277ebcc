/* Turns the state of a game into what the hero knows of it. The only code that writes a View's map
 * and monsters, and so the only code that could leak the hidden dungeon. */
#pragma once

#include "engine/game_state.h"

/* Brings the hero's sight and memory up to date, at a cost that does not grow with the map. */
void observe_map(Game *game);
/* The rest: hero, monsters, forecasts and status. */
void observe_scene(Game *game);
/* Drops the step's events that the hero could not perceive, by the sight that the View has. */
void observe_drop_unperceived(Game *game);
/* Does that, and puts the others into words. */
void observe_events(Game *game);

/* With `whole` false, only the cells that the last step changed are written. */
void observe_everything(const Game *game, View *revealed, bool whole);
