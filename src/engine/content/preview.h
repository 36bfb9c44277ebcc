/* What a command would do, as far as the hero could tell. Plain data. */
#pragma once

#include "engine/content/view.h"

enum { PREVIEW_MAX_CELLS = 32, PREVIEW_MAX_FATES = 16 };

/* What becomes of a monster that is shown. */
typedef struct {
    int id;
    MonsterKind kind;
    Point from, to;
    Direction facing;
    int damage;
    int healing;
    bool dies;
    bool stopped;     /* it loses the move that it shows */
    bool off_balance; /* it will lose its next move, and so show a flank */
} Fate;

typedef struct {
    int place; /* among the blessings held */
    Point at;  /* its target */
} Firing;

typedef struct {
    Point at;
    Terrain terrain;
} Change;

/* The whole turn. Where a roll decides, this is the turn in which the blow lands. */
typedef struct {
    int hit_percent; /* below 100 for such a gamble */
    int miss_costs;  /* the health that is lost if the gamble fails */
    Deed deed;       /* what the hero's move comes to */
    Point hero_at;
    int health_lost;
    int next_water; /* the level that the water will be making for */
    int food_spent; /* less what is gained */
    int fate_count; /* of those to which anything happens */
    Fate fates[PREVIEW_MAX_FATES];
    int firing_count;
    Firing firings[MOST_BLESSINGS]; /* in order */
    int struck_count;
    Point struck[PREVIEW_MAX_CELLS];      /* where blows and blasts fall, once they are bent */
    Point struck_from[PREVIEW_MAX_CELLS]; /* for each, where it comes from */
    int change_count;
    Change changes[PREVIEW_MAX_CELLS]; /* of ground in sight, apart from the water's level */
} Upshot;

typedef struct {
    const char *refusal; /* why the command is illegal, a static string; or NULL */
    Forecast forecast;
    int cell_count;
    Point cells[PREVIEW_MAX_CELLS]; /* the known ones that an item or the hero's move acts on */
    Hero hero;                      /* just after a drop or a swap, before the monsters move */
    Upshot upshot;                  /* zeroed if it is refused */
} Preview;
