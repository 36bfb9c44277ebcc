/* A region of the Deep Well: how its floors are laid out, and who can be met there. */
#pragma once

#include "engine/content/monsters.h"

typedef enum {
    LAYOUT_HALLS,   /* a block of rooms, with ways round */
    LAYOUT_BURROWS, /* the same, rounded, and parted by reeds */
    LAYOUT_ARCADES, /* the same, wider, on pillars */
    LAYOUT_BARNS,   /* long bays side by side */
    LAYOUT_MANDALA, /* four shrines round a great hall */
    LAYOUT_OVENS,   /* round rooms, stepping off one another */
    LAYOUT_MOUTH,   /* a few small rooms, at the head of the well */
    LAYOUT_GROTTO,  /* one great room */
    LAYOUT_FLIGHTS, /* each room a terrace above the last */
    LAYOUT_COUNT
} Groundplan;

/* What a room offers to use against its monsters. */
typedef enum {
    GROUND_BASIN,
    GROUND_SPIKES,
    GROUND_PITS,
    GROUND_OIL,
    GROUND_PILLARS,
    GROUND_REEDS,
    GROUND_DUST,
    GROUND_MIRRORS,
    GROUND_GONG,
    GROUND_VENTS,
    GROUND_CRUST,
    GROUND_COUNT
} Ground;

enum { MOST_IN_ENCOUNTER = 4, MOST_ROLES = 16 };

typedef struct {
    MonsterKind kind;
    Ground ground; /* of a room that it leads */
    int heft;      /* its share of an encounter, from 1 to 3 */
} Role;

typedef struct {
    Groundplan layout;
    const Role *roles; /* roughly in the order in which they should be met */
    int role_count;
    int drawn; /* of them, for one run */
    Role guardian;
    const char *pieces; /* what the names of its set pieces begin with; NULL if it has none */
} Region;

extern const Region shaft_region, galleries_region, granary_region, roots_region, temple_region,
    cistern_region, kilns_region, spring_region, climb_region;
