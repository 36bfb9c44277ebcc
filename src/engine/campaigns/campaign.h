/* A campaign is data: a graph of floors, each with its generator, theme, cast, loot and exits. Its
 * pools are lists of its own, so a row that is added to a content table changes no campaign. */
#pragma once

#include "engine/campaigns/region.h"
#include "engine/content/monsters.h"
#include "engine/content/ruleset.h"
#include "engine/content/story.h"
#include "engine/content/view.h"

/* No campaign is deeper, and no generated Expedition floor larger. */
enum { MOST_DEPTH = 32, FLOOR_MAX_WIDTH = 40, FLOOR_MAX_HEIGHT = 28 };
enum { MOST_EXITS = 2, MOST_BRANCHES = 16 };

typedef enum {
    GENERATOR_DRAWING,
    GENERATOR_ROOMS,
    GENERATOR_CAVERN,
    GENERATOR_GALLERIES,
    GENERATOR_ROOTS,
    GENERATOR_CISTERN,
    GENERATOR_TERRACES,
    GENERATOR_COUNT
} Generator;

typedef struct {
    MonsterKind kind;
    Range depths;
} CastMember;

typedef struct {
    const CastMember *members;
    int count;
} Cast;

typedef struct {
    ItemKind kind;
    int first_depth;
} Find;

typedef struct {
    const Find *finds;
    int count;
    int blanks; /* draws that find nothing and are made again; released seeds depend on them */
} Loot;

/* In percent. What the four kinds leave of 100 is wall. */
typedef struct {
    int object; /* that an inner cell holds anything */
    int enemies, health, trap, food;
} CavernOdds;

/* The ground that a floor may cover. Its areas count the set pieces, and the arena as two. */
typedef struct {
    int width, height;
    int areas;
    int vault_percent;
} Extent;

/* Where a floor is in its campaign. */
typedef struct {
    int depth;       /* from 1 */
    int branch;      /* from 0: tells floors of one depth apart */
    Feature feature; /* that the stairs to it chose, if they did */
} FloorPlace;

typedef struct {
    FloorPlace place;
    int exit_count;        /* with none, its stairs win the game */
    int exits[MOST_EXITS]; /* the branches, one deeper, that its stairs lead to */
    Generator generator;
    Theme theme;
    const char *title, *lesson; /* either may be NULL */
    const char *drawing;        /* a built-in map: the whole floor, or its guardian's arena */
    CavernOdds odds[DIFFICULTY_COUNT];

    Extent extent;
    const Cast *cast;
    const Loot *loot;
    const char *const *set_piece_names; /* ends at NULL */
    int set_pieces;
    int monsters;        /* set pieces' among them, the guardian apart */
    int carried_rations; /* on monsters; the guardian has one more */
    int loose_rations;
    int ration_food;
    int bag_items;
    int weapon_bonus; /* added to the attack of each that is found here */
    int potions;
    int gold_piles;
    int springs;
    int first_note, notes;
    bool shrine;
    bool guarded;

    /* Terraces, in place of the cast, the extent and set pieces. */
    const Region *region;
    int known, newcomers; /* of the run's cast: met on the floors above, and first met here */
    int heft;             /* of an encounter of mixed kinds */
    int more_health_percent, more_attack; /* that its monsters have, to match the blessings held */
    int high_water_percent;               /* that it is found flooded, with prizes drowned */
    int tide_period;                      /* turns between one rise of the flood and the next */
    Feature feature;                      /* unless the stairs to it choose one */
    bool forks;                           /* its one exit has two stairs, which choose features */
} FloorPlan;

/* What the hero sets out with. */
typedef struct {
    int health, max_health;
    int attack;
    int potions;
    int food, max_food;
    int crossing_percent; /* Cavern: of the food that its size calls for, in place of `food` */
} Outfit;

/* What a difficulty sets. */
typedef struct {
    Outfit outfit;
    Ruleset rules;
    int more_ration_food;
    int more_monsters;
} Challenge;

typedef struct {
    const FloorPlan *floors;
    int floor_count;
    const Challenge *challenges; /* by Difficulty */
    const Story *story;          /* that its notes belong to; or NULL */
    int edition; /* rises when a seed comes to give another game; 0 if none ever will */
    bool drawn;  /* its one plan stands for each floor of a level file */
} Campaign;

/* The choices that make a game. All zeros is a normal Village Well. */
typedef struct {
    Mode mode;
    Difficulty difficulty;
    uint64_t seed;
    int width, height; /* of a generated cavern; 0 for the default */
    bool tutorial;     /* Expedition's */
    Well well;
    Extras extras;
    HeroKind hero; /* in the Deep Well; the villager stands for the first of its own */
    int denied;    /* as in Ruleset */
    Vows vows;
} GameSetup;

enum { DEEP_EDITION = 1 };

#define DEEP_RULES                                                                                 \
    .stairs_spare_starving = true, .every_kill_counts = true, .web_pins = true,                    \
    .monsters_blunder = true, .rousing_steps = 6, .tools_refill = true, .keen_tools = true

extern const Campaign village_well, deep_well, drawn_deep_well, tutorial_campaign, drawn_expedition,
    puzzle_campaign, rooms_campaign, one_cavern, five_caverns;
extern const Challenge village_challenges[DIFFICULTY_COUNT];
extern const Loot village_loot;

static inline HeroKind setup_hero(const GameSetup *setup) {
    return setup->well == WELL_DEEP && setup->hero == HERO_VILLAGER ? HERO_ACROBAT : setup->hero;
}

static inline FloorPlace view_place(const View *view) {
    return (FloorPlace){view->depth, view->branch, view->feature};
}

const Campaign *campaign_for(Mode mode, Source source, Well well, Extras extras);
/* For a game that is not from a level file. */
const Campaign *campaign_of_setup(const GameSetup *setup);
const Campaign *campaign_of_view(const View *view);
/* The story that this game tells, or NULL. */
const Story *story_of_view(const View *view);

/* NULL if it has no such floor. */
const FloorPlan *campaign_floor(const Campaign *campaign, FloorPlace place);
/* Whether its stairs win the game. */
bool campaign_ends_at(const Campaign *campaign, FloorPlace place, int drawn_floors_below);
/* That floor, which must exist, with the changes that the difficulty and the stairs make. */
FloorPlan campaign_plan(const Campaign *campaign, FloorPlace place, Difficulty difficulty);
Ruleset campaign_rules(const Campaign *campaign, Difficulty difficulty, Extras extras);
/* The depth of its deepest floor. */
int campaign_depth(const Campaign *campaign);
/* The most notes that one run can find: where the way forks, it passes one floor of each depth. */
int campaign_notes_in_reach(const Campaign *campaign);

/* {0, 0} for a kind that is not in the cast. */
Range cast_depths(const Cast *cast, MonsterKind kind);
/* A bag item of any kind that is found at this depth. There must be one. */
Item loot_roll(const Loot *loot, int depth, Rng *rng);
