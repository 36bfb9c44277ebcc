/* Expedition: using what is in the bag. A tool first picks its cells and then acts on them, so the
 * preview cannot differ from the deed. */
#pragma once

#include "engine/content/command.h"
#include "engine/rules/state.h"

enum { AIM_MAX_CELLS = 16 };

typedef struct {
    const char *refusal; /* a static string, or NULL if the use is legal */
    Point landing;       /* where a thrown thing comes down */
    int cell_count;
    Point cells[AIM_MAX_CELLS];
} Aim;

Aim tool_aim(const Game *game, Command use);
/* The use must be legal. */
void tool_use(Game *game, Command use);

bool lure_is_ringing(const Game *game);
/* Its part of a turn. */
void lure_wind_down(Game *game);
