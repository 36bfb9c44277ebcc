/* What each game has on offer, and its own words. The window asks this, never which mode it is. It
 * follows from what every View and Summary stores, so a recording needs nothing more. */
#pragma once

#include "engine/content/view.h"

typedef struct {
    int low_food;       /* at which the hero is warned; 0 if turns cost no food */
    bool loot;          /* gold and a bag */
    bool potions;       /* they are found and drunk */
    bool gear;          /* what is in the bag is used, worn and swapped; keys open doors */
    bool breaks_extra;  /* a thing that does not fit in the bag is destroyed */
    bool forecasts;     /* monsters show their next moves, and each command its worst cost */
    bool flanks;        /* a monster's facing decides whether a blow can fail */
    bool duels;         /* the hero is hurt only by a blow of their own that fails */
    bool giving_up;     /* as a death, apart from quitting */
    bool open_ground;   /* a floor is one cave with rocks in it, seen a few steps at a time */
    bool long_run;      /* too long to lose its ranking to a stray key */
    bool tells_outcome; /* the ending's first line is the outcome */
    bool tells_depth;   /* the status line has it */
} Features;

typedef struct {
    const Features *has;
    bool teaches;   /* fixed lessons, which no seed changes */
    bool puzzle;    /* it is all in sight and free of luck, and any turn can be taken back */
    bool terraces;  /* cells have heights, and the water a level */
    bool regions;   /* a floor lies in one of several, which its theme names */
    bool exit_east; /* of the start, on every floor */
    const char *title;
    const char *blurb;       /* for choosing a game; NULL if it is never chosen by name */
    const char *quest;       /* for the help; likewise */
    const char *goal;        /* shown until the first turn; or NULL */
    const char *floor_name;  /* before its number */
    const char *route_title; /* over the account of a run */
    const char *victory;
    const char *prize; /* the sprite that stands for a win */
} Prospectus;

extern const Prospectus village_prospectus, deep_prospectus, rooms_prospectus, cavern_prospectus;

/* Tells games apart as campaign_for does. */
const Prospectus *prospectus_for(Mode mode, Source source, Well well, Extras extras);
const Prospectus *view_prospectus(const View *view);

static inline const Features *view_has(const View *view) {
    return view_prospectus(view)->has;
}

static inline bool view_is_puzzle(const View *view) {
    return view_prospectus(view)->puzzle;
}

static inline bool view_has_food(const View *view) {
    return view_has(view)->low_food > 0;
}
