/* A floor of the Deep Well while it is being made: a few rooms, each with one encounter. Each step
 * returns false if this try came out badly. */
#pragma once

#include "engine/campaigns/campaign.h"
#include "engine/grid/rects.h"
#include "engine/levels/level.h"

enum { MOST_COURTS = 7, MOST_ANNEXES = 2, LANDING_SIDE = 5 };

/* Monsters whose moves cross, on ground that can be used. */
typedef struct {
    Ground ground;
    int count;
    MonsterKind kinds[MOST_IN_ENCOUNTER]; /* a guardian first */
} Encounter;

/* A room. The first is where the hero arrives, and has no encounter. */
typedef struct {
    Rect rect;
    int parent;   /* the room that it is entered from, which comes before it */
    int rounding; /* how far its corners are cut */
    Point way_in; /* its cell nearest the start */
    int known;    /* how many of the troupe the hero has met on leaving it */
    Encounter encounter;
} Court;

/* A set piece, behind a door of its own. */
typedef struct {
    Rect rect;
    Point door;
    Direction way; /* through the door */
    const Level *piece;
} Annex;

/* The part of a region's roles that one run meets, in the order in which it meets them. */
typedef struct {
    int count;
    Role roles[MOST_ROLES];
} Troupe;

typedef struct {
    const GameSetup *setup;
    const FloorPlan *plan;
    const Troupe *troupe;
    Rng *rng;
    Level level;
    Court courts[MOST_COURTS]; /* the route in order, and then the rooms at its side */
    int court_count;
    int last_court; /* that has the stairs */
    Annex annexes[MOST_ANNEXES];
    int annex_count;
    bool claimed[FLOOR_MAX_HEIGHT][FLOOR_MAX_WIDTH]; /* nothing more may be put here */
} Works;

static inline Cell *works_cell(Works *works, Point at) {
    return grid_cell(&works->level.grid, at);
}

static inline bool works_is_free(const Works *works, Point at) {
    return grid_terrain(&works->level.grid, at) == TERRAIN_FLOOR && !works->claimed[at.y][at.x];
}

static inline bool works_is_climb(const Works *works) {
    return works->plan->tide_period > 0;
}

/* The steps, in order. */

/* Where the rooms stand, and which leads to which. */
bool layout_plot(Works *works);
/* Who is in each. */
void encounters_cast(Works *works);
/* Where the set pieces go: up to `count` of them, each beside a room that has prepared the hero. */
bool annexes_plot(Works *works, const Level *pieces, int count);
/* Makes the grid, and digs the rooms and the ways between them. */
bool digging_dig(Works *works);
/* The terraces, and the ground that each encounter calls for. */
bool grounds_lay(Works *works);
/* The stairs, and their labels. */
bool ways_place(Works *works);
/* The floor's feature, and all that lies about. */
bool prizes_place(Works *works);
/* The monsters, and what they carry. */
bool company_place(Works *works);
void annexes_stamp(Works *works);
/* Faces the rock round all that is dug. */
void digging_build_walls(Works *works);

Troupe troupe_draw(const FloorPlan *plan, uint64_t seed);
/* Loads the floor's set pieces, which the caller frees. Returns how many. */
int annexes_choose(const FloorPlan *plan, const Troupe *troupe, uint64_t seed,
                   Level pieces[MOST_ANNEXES]);
/* Whether a room or an annex could stand there, with a wall between it and all the others. */
bool works_has_room(const Works *works, Rect rect);
/* A free cell of the room, between those heights and at least so far from its way in; the cell is
 * then claimed. */
bool works_pick(Works *works, const Court *court, Range heights, int steps, Point *picked);
/* As hardy as the floor makes it. The result is good until the next is added. */
Spawn *works_add_monster(Works *works, MonsterKind kind, Point at);
Item works_roll_bag_item(Works *works);
