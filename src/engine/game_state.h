/* The whole state of one game: its World, and all that lies round that. Only the engine, saves and
 * tests look inside; everything else goes through engine/game.h and the View. */
#pragma once

#include "engine/campaigns/campaign.h"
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

    World world;
    View view; /* its cells are the hero's memory, and part of the state */

    /* Worked out afresh in every step. */
    Points sight;
    World spare; /* for forecasts */
} Game;

static inline const Campaign *game_campaign(const Game *game) {
    return campaign_for(game->world.mode, game->source, game->well, game->world.rules.extras);
}
