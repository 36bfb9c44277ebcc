/* The latest turns on a floor, as an earlier World and the commands since, from which any position
 * between can be had again. A zeroed trail keeps nothing. It owns its parts until trail_free. */
#pragma once

#include "engine/game.h"
#include "engine/rules/world.h"

enum { TRAIL_TURNS = 20, TRAIL_MOST_TURNS = 10000 }; /* the second is a puzzle's */

typedef struct {
    bool kept;
    World origin;
    Commands commands;
} Trail;

/* Starts afresh at the game's present position, if it is one of those that keep a trail. */
void trail_begin(Trail *trail, const Game *game);
/* Call after each step of the game. */
void trail_follow(Trail *trail, const Game *game, Command command);
/* For a loader, after game_resume. One that no longer leads to the game, because the rules have
 * changed since it was saved, starts afresh. */
void trail_resume(Trail *trail, const Game *game);

/* Fills `position`, which is zeroed or in use, with that after so many of the commands. */
void trail_position(const Trail *trail, int commands, World *position);
/* Takes a puzzle, and its trail, back to that position. */
void trail_go_back(Trail *trail, Game *game, int commands);

Trail trail_copy(const Trail *trail);
void trail_free(Trail *trail);
