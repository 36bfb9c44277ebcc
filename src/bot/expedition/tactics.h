/* Chooses a command by searching, and keeps to the line that it found while that goes as foreseen.
 */
#pragma once

#include "bot/expedition/lookahead.h"

/* A zeroed one is ready; it owns its memory until tactician_free. */
typedef struct {
    Surroundings near;
    Lookahead lookahead;
    Opening opening;
    int opened_on; /* the turn of its first command */
    Errand errand; /* that it serves */
} Tactician;

/* `waypoint` lies some steps along the way to the errand's goal. */
Command tactics_choose(Tactician *tactician, const Situation *now, Point waypoint);
/* A use of the bag that takes the hero along the mind's path for less than walking does; or
 * COMMAND_NONE. */
Command tactics_find_shortcut(Tactician *tactician, const Situation *now);
/* The first legal command that makes the next cell walkable, the hero's move before any tool; or a
 * wait. */
Command tactics_find_clearing(Tactician *tactician, const View *view, Direction way);
void tactician_free(Tactician *tactician);
