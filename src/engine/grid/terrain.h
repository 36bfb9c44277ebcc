/* What a cell is made of. */
#pragma once

#include <stdbool.h>

typedef enum {
    TERRAIN_ROCK, /* solid, and drawn as nothing */
    TERRAIN_FLOOR,
    TERRAIN_WALL,
    TERRAIN_SIDE_WALL, /* a wall that is written '|' */
    TERRAIN_HALLWAY,
    TERRAIN_DOOR,
    TERRAIN_STAIRS_UP,
    TERRAIN_STAIRS_DOWN,
    /* Cavern */
    TERRAIN_EXIT,
    TERRAIN_TRAP,
    TERRAIN_ENEMIES,
    TERRAIN_FOOD,
    TERRAIN_HEALTH,
    /* Expedition */
    TERRAIN_PILLAR,
    TERRAIN_SPIKES,
    TERRAIN_WATER,
    TERRAIN_CRUMBLING,
    TERRAIN_PIT,
    TERRAIN_REEDS,
    TERRAIN_OIL,
    TERRAIN_FIRE,
    TERRAIN_ASH,
    TERRAIN_WEB,
    TERRAIN_LOCKED_DOOR,
    TERRAIN_SEALED_STAIRS,
    TERRAIN_SPRING,
    TERRAIN_DRY_SPRING,
    TERRAIN_SHRINE,
    TERRAIN_RUBBLE,
    /* The Deep Well */
    TERRAIN_DEEP_WATER,
    TERRAIN_SLUICE,
    TERRAIN_DRAIN,
    TERRAIN_ALTAR,
    TERRAIN_COLD_ALTAR,
    TERRAIN_RAISED_PILLAR,
    TERRAIN_DUST,
    TERRAIN_LEFT_MIRROR,  /* stands like a backslash */
    TERRAIN_RIGHT_MIRROR, /* and this like a slash */
    TERRAIN_GONG,
    TERRAIN_CRACKED_GONG,
    TERRAIN_VENT,
    TERRAIN_CRUST,
    TERRAIN_PRIEST,
    TERRAIN_COUNT
} Terrain;

typedef struct {
    const char *name;
    char glyph;        /* in Rooms and Expedition; 0 if they lack it */
    char cavern_glyph; /* 0 if Cavern lacks it */
    bool walkable;
    bool opaque;
    bool flammable;
    bool floods; /* water can cover it */
    bool ends_floor;
    int damage;     /* Expedition: to whoever enters spikes, or ends a turn in fire */
    int extra_food; /* Expedition: for the hero to enter it */
    int power;      /* the number in what it does when it is set off */
    const char *description;
} TerrainInfo;

enum { SPRING_HEALING = 8, FIRE_TURNS = 3, DROWNING_DAMAGE = 4, FLOOD_DAMAGE = 2, VENT_PERIOD = 4 };
/* A cell one below the water level is shallow, and two below is deep. */
enum { HIGHEST_GROUND = 2, HIGHEST_WATER = 2 };
/* Only the flood on the climb goes above HIGHEST_WATER. */
enum { HIGHEST_FLOOD = HIGHEST_GROUND + 2 };

extern const TerrainInfo terrain_table[TERRAIN_COUNT];

static inline const TerrainInfo *terrain_info(Terrain terrain) {
    return &terrain_table[terrain];
}

/* Not solid: shots, blasts and what flies can be there. */
static inline bool terrain_is_open(Terrain terrain) {
    return terrain_table[terrain].walkable || terrain == TERRAIN_PIT;
}

static inline bool terrain_is_water(Terrain terrain) {
    return terrain == TERRAIN_WATER || terrain == TERRAIN_DEEP_WATER;
}

static inline bool terrain_is_pillar(Terrain terrain) {
    return terrain == TERRAIN_PILLAR || terrain == TERRAIN_RAISED_PILLAR;
}

static inline bool terrain_is_mirror(Terrain terrain) {
    return terrain == TERRAIN_LEFT_MIRROR || terrain == TERRAIN_RIGHT_MIRROR;
}

/* Stepping on it takes or buys something, so nobody goes there but the hero, by choice. */
static inline bool terrain_makes_offer(Terrain terrain) {
    return terrain == TERRAIN_SHRINE || terrain == TERRAIN_ALTAR || terrain == TERRAIN_PRIEST;
}

/* Whether vents blow at the end of the turn that follows so many. */
static inline bool vents_blow_after(int turns) {
    return turns % VENT_PERIOD == VENT_PERIOD - 1;
}

static inline bool terrain_moves_water(Terrain terrain) {
    return terrain == TERRAIN_SLUICE || terrain == TERRAIN_DRAIN;
}

/* The level that a sluice or a drain would bring the water to. It may be out of range. */
static inline int terrain_next_level(Terrain wheel, int level) {
    return level + (wheel == TERRAIN_SLUICE ? 1 : -1);
}

/* What a cell of this height and terrain becomes when the water moves between those levels. */
Terrain terrain_after_water(Terrain terrain, int height, int level_before, int level);

/* TERRAIN_COUNT if no terrain has that name. */
Terrain terrain_named(const char *name);
