/* What a puzzle is to be made of, and boards that are scattered at random from that. */
#pragma once

#include "solver/mining/sketch.h"

/* One bit for each MonsterKind. */
typedef uint64_t MonsterSet;
#define MONSTER_BIT(kind) ((MonsterSet)1 << (unsigned)(kind))
_Static_assert(MONSTER_COUNT <= 64, "a MonsterSet has a bit for each kind");

typedef struct {
    Terms terms;     /* with any goal but survival; the miner settles the food and the par */
    MonsterSet cast; /* not empty */
    Terrain ground;  /* lies about, besides a pillar or two */
    Range monsters, width, height, par;
} Recipe;

/* Most such boards are hopeless or dull. */
Sketch recipe_scatter(const Recipe *recipe, Rng *rng);
