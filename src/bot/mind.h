/* What a bot keeps from turn to turn. A zeroed Mind is ready; it owns its memory until mind_free.
 */
#pragma once

#include "bot/search.h"

enum { TRAIL_LENGTH = 24 };

/* A monster that the bot has met on this floor. */
typedef struct {
    int id;
    int health;       /* when it was last seen */
    int turns_chased; /* since it was last hurt */
} Acquaintance;

/* Where an Expedition bot is going. */
typedef struct {
    bool found;
    bool optional; /* for gain, not because the floor demands it */
    bool leaving;  /* the goal is the stairs */
    Point goal;
    bool works_wheel; /* the sluice or drain beside the goal, which is that way: */
    Direction wheel;
    int quarry_id; /* of the monster to kill there, or 0 */
    int turn;      /* when it was chosen */
} Errand;

typedef struct {
    int depth, turn;
    Point trail[TRAIL_LENGTH]; /* where the hero stood on each recent turn */
    int turns_still;           /* on one cell */
    int turns_stalled;         /* since a new cell was seen, a blow landed or an item was taken */
    ARRAY(Acquaintance) met;
    ARRAY(bool) sighted; /* for each cell: has it been in sight, not just on a map? */
    bool floor_mapped;
    int rations_eaten; /* on this floor */
    Points shunned;    /* goals on this floor that were given up */
    bool has_news;     /* this turn brought a monster, or an event that may change its plans */
    Errand errand;
    Points path; /* to the errand's goal */
    Search search;
} Mind;

/* Takes in the View. Doing so twice in one turn changes nothing. */
void mind_observe(Mind *mind, const View *view);
/* Has it look over the whole floor again, as if it knew it only from a map. */
void mind_look_again(Mind *mind, const View *view);
void mind_free(Mind *mind);
/* How often the hero has lately stood there with nothing to show for it. */
int mind_idle_visits(const Mind *mind, Point at);
bool mind_shuns(const Mind *mind, Point goal);
/* Adds one for a monster that is new to it. */
Acquaintance *mind_acquaintance(Mind *mind, int id);
