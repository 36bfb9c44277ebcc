/* Feats: each suggests a way to play, and unlocks nothing. A new one is a row of the table. */
#pragma once

#include "lore/witness.h"

enum { FEAT_COUNT = 42, FEAT_MOST_CLAUSES = 3 };

typedef enum { AT_ANY_TURN, AT_STAIRS, AT_WIN } FeatMoment;

/* What a clause looks at: a count over some stretch, or how things stand after the turn. */
typedef enum {
    OVER_NOTHING, /* ends the clauses */
    OVER_TURN,
    OVER_FLOOR,
    OVER_RUN,
    NOW_HEALTH,
    NOW_FOOD,
    NOW_WEAPONS,
    NOW_NOTES,
    NOW_VOWS,
    NOW_HUNTERS, /* in sight */
    NOW_GUARDIANS,
    NOW_DEPTH,
} Gauged;

typedef struct {
    Gauged what;
    CountKind count;
    int lowest, highest;
} Clause;

typedef struct {
    const char *name; /* in stored files; it never changes */
    const char *title;
    const char *text;
    bool wells[WELL_COUNT];
    FeatMoment moment;
    Clause clauses[FEAT_MOST_CLAUSES];
} Feat;

extern const Feat feat_table[];

typedef struct {
    Counts turn, floor, run;
    /* The counts go back to the start of that stretch, as they do not after a save from 1.0. */
    bool whole_floor, whole_run;
} Stretches;

/* `view` follows the turn, which may have led down the stairs. */
bool feat_is_done(const Feat *feat, const Stretches *stretches, const View *view, bool took_stairs);
