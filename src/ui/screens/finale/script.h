/* What happens in each ending, and when, with no drawing in it. The well is seen from the side:
 * places are in art pixels from the middle of its lip, and times in milliseconds. */
#pragma once

#include "engine/content/view.h"

enum { TIERS = 6, TIER_HEIGHT = 24, BAY_WIDTH = 64, WELL_DEPTH = TIERS * TIER_HEIGHT };
enum { TOP_STEP_HEIGHT = 8, ROPE_SPAN = 150 };
/* The hero sets off, the picture widens, the hero is out, and the well is full. */
enum { CLIMB_MS = 1200, WIDE_MS = 5400, OUT_MS = 8400, BRIM_MS = 9400 };
enum { TITLE_MS = 10400, FILM_MS = 13500 };

typedef enum { HOUR_NIGHT, HOUR_DAWN, HOUR_NOON, HOUR_AFTERNOON, HOUR_EVENING, HOUR_COUNT } Hour;

/* How each of the written endings closes. */
typedef enum { CODA_FLOOD, CODA_SURVEYOR, CODA_ROPE, CODA_TRIUMPH, CODA_TUNE, CODA_MARK } Coda;

typedef struct {
    Coda coda;
    HeroKind hero;
    Hour hour;
    MonsterKind keeper; /* of the source */
    const Theme *tiers; /* from the top */
    bool by_terraces;   /* the water rests on each, and does not rush */
    int overflow;       /* how far it ends above the lip */
} Script;

/* Where someone's feet are, and what they are doing. */
typedef struct {
    Point at;
    bool faces_west;
    bool performs; /* `frame` is then of the hero's move */
    int frame;
} Stance;

Script script_for(const View *view);

/* The height of the water's surface. */
int script_water(const Script *script, int time);
Stance script_hero(const Script *script, int time);
/* Whoever climbs the steps on foot, and ends on the top one. */
Stance script_climber(int time);
/* The height of the acrobat's rope at `x`, while she stands at `walker`. */
int script_rope(int x, int walker);

/* Of 256: how much of the time from `start` to `end` has passed. */
int part_of(int time, int start, int end);
