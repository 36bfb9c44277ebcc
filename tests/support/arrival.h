/* Games far down the Deep Well, for tests that must not depend on its balance. The caller owns each
 * result. */
#pragma once

#include "run/run.h"

/* Its hero is too strong, rich and well fed to lose. */
Game *arrival_sturdy_game(GameSetup setup);
/* That hero, newly arrived on a floor, with a second blessing for the priest to work on. */
Game *arrival_game_on(GameSetup setup, FloorPlace place);
/* On the last floor, where a step to the east wins. */
Game *arrival_game_before_win(GameSetup setup);
/* The first floor whose stairs may choose this feature. */
FloorPlace arrival_place_with(Feature feature);
FloorPlace arrival_first_of_climb(void);
