/* The engine's front door: make a game, step it, and read its View. No clock, no I/O and no global
 * state, so any number of games can run side by side. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/content/command.h"
#include "engine/content/preview.h"
#include "engine/content/view.h"
#include "engine/levels/level.h"

typedef struct Game Game;

/* The caller owns each new game until game_destroy. */
Game *game_create(GameSetup setup);
/* Plays `level` in its own mode. The game takes over its memory and leaves it empty. */
Game *game_create_on(GameSetup setup, Level *level);
Game *game_copy(const Game *game);
void game_destroy(Game *game);

/* For a loader that has filled in a zeroed Game: every field that a save holds. Works out
 * the rest. */
void game_resume(Game *game);

/* The only way in which a game changes. Does nothing once it is over. */
void game_step(Game *game, Command command);
/* Updated in place by each step. */
const View *game_view(const Game *game);

/* Fills `revealed`, which the caller owns and frees, with the whole dungeon. */
void game_reveal(const Game *game, View *revealed);
/* The same, at a cost that does not grow with the map, if it was current before the last step. */
void game_reveal_step(const Game *game, View *revealed);

/* What an Expedition command would do at worst. The game is left exactly as it was. */
Preview game_preview(Game *game, Command command);

typedef struct {
    Command command;
    Forecast forecast;
} LegalCommand;

/* Every command that would take a turn; none in a mode without forecasts, or once the game is over.
 * Returns how many. Like a preview, it leaves the game as it was. */
int game_list_legal(Game *game, LegalCommand legal[MOST_COMMANDS]);
/* That share of the food that a cavern of this size calls for. */
int game_crossing_food(int width, int height, int percent);
/* Whether using that slot needs a direction. */
bool game_slot_is_aimed(const Game *game, int slot);
