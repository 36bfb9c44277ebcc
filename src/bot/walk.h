/* Exploring and travelling: small bots that give one command a step, never into known harm, and
 * stop when something needs a decision. */
#pragma once

#include "engine/content/command.h"
#include "engine/content/view.h"

typedef struct Walk Walk;

/* The caller owns each until walk_destroy. With nothing left to find, exploring leads to beside the
 * stairs. */
Walk *walk_explore(const View *view);
Walk *walk_travel(const View *view, Point goal);
void walk_destroy(Walk *walk);

/* False when the walk is over. */
bool walk_next(Walk *walk, const View *view, Command *command);
/* Why it stopped, as a sentence for the player that lasts as long as the walk; empty when that is
 * plain to see. */
const char *walk_stop_reason(const Walk *walk);

/* Fills `path` with the cells that travelling to `goal` would step on, and returns its cost in food
 * (in turns, in Rooms); -1 if no safe way is known. */
int walk_plan(const View *view, Point goal, Points *path);
