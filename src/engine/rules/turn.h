/* Expedition: one turn, up to the point where monsters choose again; and the same turn rehearsed
 * and taken back, which is the forecast. */
#pragma once

#include "engine/content/command.h"
#include "engine/rules/state.h"

/* Why the command would not take a turn, as a static string, which is empty when that is plain to
 * see; NULL if it is legal. */
const char *turn_refusal(const Game *game, Command command);
/* The command must be legal. `roll` decides a blow from the front, the only chance in a turn. */
void turn_resolve(Game *game, Command command, int roll);
/* Leaves the game as it was. */
Forecast turn_forecast(Game *game, Command command);
/* Whether the stairs on this floor end the run. */
bool turn_on_last_floor(const Game *game);
