/* After a death: the latest turn from which some keys, with no gamble, would have kept the hero
 * alive for five turns past it, or reached the stairs. */
#pragma once

#include "solver/solver.h"
#include "solver/trail.h"

enum { WAY_OUT_TURNS_PAST = 5 };

/* It owns its parts until way_out_free. */
typedef struct {
    bool found;
    /* If found, no later turn has one; otherwise none of those searched has. A search that ran out
     * of its budget leaves this false. */
    bool certain;
    int turns_back;    /* from the death to it; or how many were searched */
    World position;    /* with that goal, no luck, and nothing hidden */
    Commands commands; /* they work in the real game too */

    /* What else decided it, among the turns that were searched. */
    bool starved;
    int food_then, health_then; /* at the first of them */
    int lost_gamble;            /* the turn of the last blow that missed, or 0 */
    int64_t positions;
} WayOut;

typedef struct Inquest Inquest;

/* Whether the trail ends in a death, as it does not if the hero gave up. */
bool inquest_is_due(const Trail *trail, const Game *game);
/* Copies the trail. The caller owns the inquest until inquest_destroy. */
Inquest *inquest_create(const Trail *trail);
void inquest_destroy(Inquest *inquest);

/* Works for a moment. False once there is no more to do. */
bool inquest_advance(Inquest *inquest);
/* Once there is no more to do. */
const WayOut *inquest_finding(const Inquest *inquest);
/* The way out as a puzzle, which the caller owns. `game` is the one that was lost. */
Game *way_out_pose(const WayOut *way_out, const Game *game);
/* What was found, and if nothing was, what decided it: a sentence or two. */
void way_out_tell(const WayOut *way_out, char *text, size_t size);
