/* The whole state of one game: its World, and all that lies round that. Only the engine, the
 * solver, saves, tests and tools look inside; everything else goes through engine/game.h and the
 * View. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/levels/level.h"
#include "engine/rules/world.h"

typedef struct Game {
    Difficulty difficulty;
    Source source;
    Well well;
    int edition; /* that it began in */
    uint64_t seed;
    Rng wording;

    FloorPlace place;
    Theme theme;
    char title[TITLE_SIZE];
    char lesson[LINE_SIZE];
    char note[LINE_SIZE];
    int par;
    int floors_below; /* in a level file */
    char *file;       /* the text of that, if there are any; the game owns it */

    World world;
    View view; /* its cells are the hero's memory, and part of the state */

    /* Worked out afresh in every step. */
    Points sight;
    World spare; /* for forecasts */
} Game;

static inline const Campaign *game_campaign(const Game *game) {
    return campaign_for(game->world.mode, game->source, game->well, game->world.rules.extras);
}

/* game_create_on in two halves. Between them the floor is laid out, but no dice have been thrown
 * and no monster has chosen its first move. */
Game *game_lay_out(GameSetup setup, Level *level);
void game_open(Game *game);

/* The part of game_resume that concerns a World of that game, now or earlier on its floor. */
void game_resume_world(const Game *game, World *world);
/* For a puzzle, in which the hero has nothing to remember. */
void game_rewind(Game *game, const World *earlier);
/* A position from that game's floor as a puzzle of its own, which the caller owns. It keeps the
 * rules that the position has, so it cannot be saved. */
Game *game_pose(const Game *game, const World *position, const char *title);
