/* Levels made from a seed. The caller owns each result. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/levels/level.h"

enum {
    CAVERN_MIN_SIDE = 8,
    CAVERN_MAX_SIDE = 1000,
    CAVERN_DEFAULT_WIDTH = 24,
    CAVERN_DEFAULT_HEIGHT = 16,
};

/* A floor that the setup's campaign has. It depends on the setup and the place alone. */
Level generate_floor(GameSetup setup, FloorPlace place);
/* Adds what the setup's extras lay on a floor, generated or not. */
void generate_extras(Level *level, GameSetup setup, FloorPlace place);

/* A stream of that floor's own. */
Rng generate_stream(uint64_t seed, Stream stream, FloorPlace place);

/* The generators that a plan can name. */
Level generate_rooms(uint64_t seed);
Level generate_cavern(const CavernOdds *odds, int width, int height, Rng *rng);
Level generate_region(const FloorPlan *plan, Rng *rng);
Level generate_terraces(const GameSetup *setup, const FloorPlan *plan, Rng *rng);
