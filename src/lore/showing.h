/* A monster shown off on a tiny board, by the real rules, to a hero who only tries to keep clear.
 */
#pragma once

#include "engine/game.h"

enum { SHOWING_TURNS = 10 };

/* The caller owns it. */
Game *showing_create(MonsterKind kind, Theme theme);
/* Plays one turn. False, and nothing is played, once it is over. */
bool showing_step(Game *showing);
