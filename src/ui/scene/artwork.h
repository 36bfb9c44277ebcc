/* The sprites that the play screen draws, looked up once. docs/assets.md says how tiles join. */
#pragma once

#include "engine/content/heroes.h"
#include "engine/content/offers.h"
#include "engine/content/traits.h"
#include "ui/draw/sheet.h"

typedef struct {
    Sprite shut, open, locked;
} DoorTiles;

typedef struct {
    Sprite floor, detail, hallway, shade, pillar;
    Sprite wall_front, wall_detail, wall_top;
    Sprite edge_north, edge_west, edge_east, end_west, end_east;
    Sprite step_north, step_south, step_west;
    DoorTiles door, side_door;
    Sprite emblem; /* of its region */
} ThemeTiles;

typedef struct {
    Sprite idle, moving, dead;
    Sprite move_icon;
} HeroSprites;

typedef enum {
    ART_NONE,
    ART_GOBLIN,
    ART_EXIT,
    ART_HOT_VENT,
    ART_BANK_NORTH,
    ART_BANK_SOUTH,
    ART_BANK_SIDE,
    ART_JOINED_OIL,
    ART_SCORCH,
    ART_REMAINS,
    ART_ARROW,
    ART_HATCH,
    ART_LINE,
    ART_FACING,
    ART_TARGET,
    ART_RISING,
    ART_FALLING,
    ART_DOOM,
    ART_ASLEEP,
    ART_STUNNED,
    ART_ALERT,
    ART_RATION,
    ART_COIN,
    ART_RING,
    ART_SHOVE,
    ART_SWAP,
    ART_OMEN,
    ART_RALLY,
    ART_STOKE,
    ART_DRINK,
    ART_SLUICE,
    ART_CROWN,
    ART_SLASH,
    ART_SPARK,
    ART_PUFF,
    ART_BLAST,
    ART_SPLASH,
    ART_BOLT,
    ART_SHOCK,
    ART_BLESSING,
    ART_DUST,
    ART_NOTES,
    ART_FLOUR,
    ART_STEAM,
    ART_CURSOR,
    ART_HEART,
    ART_FOOD,
    ART_ATTACK,
    ART_SHIELD,
    ART_POTION,
    ART_GOLD,
    ART_KEY,
    ART_NOTE,
    ART_DEPTH,
    ART_SKULL,
    ART_DICE,
    ART_EYE,
    ART_WATER,
    ART_TIDE,
    ART_VOW,
    ART_COUNT
} Art;

typedef struct {
    ThemeTiles themes[THEME_COUNT];
    Sprite terrain[TERRAIN_COUNT]; /* what lies on the floor; zeroed for ground and walls */
    HeroSprites heroes[HERO_COUNT];
    Sprite whens[BLESSING_WHENS], thens[BLESSING_THENS];
    Sprite traits[TRAIT_COUNT], features[FEATURE_COUNT]; /* zeroed for none */
    Sprite named[ART_COUNT];
} Artwork;

void artwork_find(Artwork *artwork, const Sheet *sheet);

/* The icon of what lies beyond those stairs. */
Sprite artwork_way(const Artwork *artwork, const Way *way);

/* Cavern's things are terrain to the rules, but are drawn as items are. */
static inline bool terrain_is_thing(Terrain terrain) {
    return terrain == TERRAIN_ENEMIES || terrain == TERRAIN_FOOD || terrain == TERRAIN_HEALTH ||
           terrain == TERRAIN_TRAP || terrain == TERRAIN_EXIT;
}

static inline bool terrain_is_bare(Terrain terrain) {
    return terrain == TERRAIN_FLOOR || terrain == TERRAIN_HALLWAY;
}

static inline bool terrain_is_stone(Terrain terrain) {
    return terrain == TERRAIN_ROCK || terrain == TERRAIN_WALL || terrain == TERRAIN_SIDE_WALL;
}

/* Sluices and drains are set in walls. */
static inline bool terrain_is_walling(Terrain terrain) {
    return terrain_is_stone(terrain) || terrain_moves_water(terrain);
}
