/* A floor of the Deep Well while it is being made: a few rooms, each with one encounter. Each step
 * returns false if this try came out badly. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/grid/rects.h"
#include "engine/levels/level.h"

enum { MOST_COURTS = 6 };

/* A room. The first is where the hero arrives, and has no encounter. */
typedef struct {
    Rect rect;
    Point way_in; /* its cell nearest the start */
    const Encounter *encounter;
} Court;

typedef struct {
    const FloorPlan *plan;
    Rng *rng;
    Level level;
    Court courts[MOST_COURTS];
    int court_count;
    int last_court;                                  /* that has the stairs */
    bool claimed[FLOOR_MAX_HEIGHT][FLOOR_MAX_WIDTH]; /* nothing more may be put here */
} Works;

static inline Cell *works_cell(Works *works, Point at) {
    return grid_cell(&works->level.grid, at);
}

static inline bool works_is_free(const Works *works, Point at) {
    return grid_terrain(&works->level.grid, at) == TERRAIN_FLOOR && !works->claimed[at.y][at.x];
}

/* Digs the rooms and the ways between them. */
bool layout_dig(Works *works);
/* Faces the rock round all that is dug. */
void layout_build_walls(Works *works);
/* Gives each room its encounter, and the ground that this calls for. */
bool grounds_lay(Works *works);
/* The stairs, the altar and all that lies about. */
bool prizes_place(Works *works);
/* The monsters, and the rations that they carry. */
bool company_place(Works *works);

/* A free cell of the room, between those heights and at least so far from its way in; the cell is
 * then claimed. */
bool works_pick(Works *works, const Court *court, Range heights, int steps, Point *picked);
