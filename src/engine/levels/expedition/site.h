/* An Expedition floor while it is being made, and the tools that every step of the making shares.
 * The grid has the largest size allowed until the floor is finished. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/grid/rects.h"
#include "engine/levels/level.h"
#include "engine/levels/reach.h"

enum { SITE_MAX_AREAS = 16 };

#define WHOLE_SITE ((Rect){0, 0, FLOOR_MAX_WIDTH, FLOOR_MAX_HEIGHT})

/* Ground that costs no health and is not used up. All of a floor is joined by it. */
#define SAFE_GROUND                                                                                \
    (TERRAIN_BIT(TERRAIN_FLOOR) | TERRAIN_BIT(TERRAIN_HALLWAY) | TERRAIN_BIT(TERRAIN_DOOR) |       \
     TERRAIN_BIT(TERRAIN_WATER) | TERRAIN_BIT(TERRAIN_REEDS) | TERRAIN_BIT(TERRAIN_OIL) |          \
     TERRAIN_BIT(TERRAIN_WEB) | TERRAIN_BIT(TERRAIN_RUBBLE))

#define STONE                                                                                      \
    (TERRAIN_BIT(TERRAIN_ROCK) | TERRAIN_BIT(TERRAIN_WALL) | TERRAIN_BIT(TERRAIN_SIDE_WALL))

/* A room, a chamber or a landing. */
typedef struct {
    Rect rect;
    const Level *drawing; /* the set piece or arena that fills it, borrowed; or NULL */
    bool arena;
    bool turned; /* the drawing's rows become columns */
} Area;

typedef struct {
    FloorPlan plan;
    Rng *rng; /* borrowed */
    Level level;
    Rect bounds; /* for areas; a vault may lie beyond */

    /* Those with a drawing come first, the arena before all, and know their size from the start. */
    Area areas[SITE_MAX_AREAS];
    int area_count;
    int plain_areas; /* how many without a drawing the region is to add */

    bool claimed[FLOOR_MAX_HEIGHT][FLOOR_MAX_WIDTH]; /* nothing more may be put here */
    Points prize_spots;                              /* in set pieces, then in the vault */
    bool has_vault;
    Point stairs;

    Points ground; /* the safe cells that need no key */
    Reach from_start, from_stairs;
} Site;

/* Frees all but the level. */
void site_free(Site *site);

static inline Terrain site_terrain(const Site *site, Point at) {
    return grid_terrain(&site->level.grid, at);
}

static inline bool site_is_safe(const Site *site, Point at) {
    return terrain_in(SAFE_GROUND, site_terrain(site, at));
}

/* Plain floor that nothing has claimed. */
static inline bool site_is_free(const Site *site, Point at) {
    return site_terrain(site, at) == TERRAIN_FLOOR && !site->claimed[at.y][at.x];
}

/* Anywhere within the bounds; the arena against their left or right side, out of the way. */
void site_move_at_random(Site *site, Area *area);

/* The map's edge stays rock. */
void site_set(Site *site, Point at, Terrain terrain);
void site_fill(Site *site, Rect rect, Terrain terrain);
void site_claim(Site *site, Rect rect);
/* False if any of it is dug, or off the map. */
bool site_is_rock(const Site *site, Rect rect);
/* How many of the eight cells round `at` are in the set. */
int site_count_round(const Site *site, Point at, TerrainSet set);
/* Whether the safe cells round `at` would stay joined without it. */
bool site_can_block(const Site *site, Point at);
/* Lays a ragged patch of up to `size` cells over free floor. It never cuts a way. */
void site_spill(Site *site, Point from, Terrain terrain, int size);

/* How good a cell is for something: higher is better, and UNFIT rules it out. */
enum { UNFIT = -1000000 };
typedef int (*CellJudge)(const Site *site, Point at, const void *context);
/* The best of a random handful of fit cells of `ground`. False if no cell is fit. */
bool site_choose(Site *site, CellJudge judge, const void *context, Point *chosen);

/* How many steps longer the way to the stairs is through this cell. */
int site_detour(const Site *site, Point at);
/* In a straight line; large if there is none. */
int site_nearest_monster(const Site *site, Point at);
