/* The kinds of monster. In Expedition each is one way of moving joined to one way of attacking. */
#pragma once

#include "engine/content/items.h"

typedef enum {
    MONSTER_AQUATOR,
    MONSTER_BAT,
    MONSTER_SNAKE,
    MONSTER_ZOMBIE,
    MONSTER_TROLL,
    /* The rest are Expedition's alone. */
    MONSTER_RAT,
    MONSTER_SENTINEL,
    MONSTER_RAM,
    MONSTER_FROG,
    MONSTER_SPIDER,
    MONSTER_SLIME,
    MONSTER_THIEF,
    MONSTER_PUFFBALL,
    MONSTER_WISP,
    MONSTER_SAPLING,
    MONSTER_KEEPER,
    MONSTER_SHADE,
    MONSTER_RINGER,
    MONSTER_EEL,
    MONSTER_CRAB,
    MONSTER_GATEWARDEN,
    MONSTER_ROOT_MOTHER,
    MONSTER_MAKARA,
    MONSTER_COUNT
} MonsterKind;

typedef enum {
    GAIT_STILL,
    GAIT_WALK,      /* keeps to its patrol, if it has one, until it hunts */
    GAIT_SLOW,      /* hunts at half pace */
    GAIT_FLUTTER,   /* at random */
    GAIT_HOP,       /* two cells at a time, over anything */
    GAIT_SWIM,      /* two cells at a time in water */
    GAIT_SIDLE,     /* turns its side to the hero */
    GAIT_LEFT_HAND, /* along the wall on its left */
    GAIT_MIRROR,    /* the hero's last step, reversed */
    GAIT_COUNT
} Gait;

typedef enum {
    ATTACK_BITE,   /* the next cell */
    ATTACK_LUNGE,  /* the next cell, and into it on a miss */
    ATTACK_REACH,  /* two cells in a line */
    ATTACK_SWEEP,  /* three cells across its front */
    ATTACK_RUST,   /* all four sides, at the hero's attack too */
    ATTACK_SHOOT,  /* down a line */
    ATTACK_CHARGE, /* down a line, bodily */
    ATTACK_POUNCE, /* two cells away, over anything, or else a lunge */
    ATTACK_SPIN,   /* web from afar, then a bite */
    ATTACK_STEAL,
    ATTACK_BURST, /* the eight cells round it, once */
    ATTACK_KINDLE,
    ATTACK_CORNERS, /* the four diagonals */
    ATTACK_RING,
    ATTACK_PINCH, /* its left and right */
    ATTACK_GATEWARDEN,
    ATTACK_ROOT_MOTHER,
    ATTACK_MAKARA,
    ATTACK_COUNT
} Attack;

typedef struct {
    int health, attack, speed;
} MonsterStats;

typedef struct {
    const char *name; /* with hyphens for spaces, its sprite's name too */
    char glyph;
    const char *patrol; /* a round of n, e, s and w, or NULL */
    MonsterStats classic;
    MonsterStats stats; /* in Expedition */
    Gait gait;
    Attack attack;
    int reach;   /* of a shot, a charge or a throw */
    int rests;   /* turns that it stands still after each attack */
    int toll;    /* the food that it steals, or the attack that it rusts */
    bool hunter; /* gives chase on sight, not only when struck or alarmed */
    bool flies;  /* over pits, spikes, water and web */
    bool swims;
    bool fireproof;
    bool splits;
    bool shielded; /* a blow from the front does half damage */
    bool guardian;

    Range pack; /* how many come together; {0, 0} for one */
    const char *description;
} MonsterInfo;

extern const MonsterInfo monster_table[MONSTER_COUNT];

static inline const MonsterInfo *monster_info(MonsterKind kind) {
    return &monster_table[kind];
}

/* MONSTER_COUNT if no monster has that name. */
MonsterKind monster_named(const char *name);
/* Step number `step` of a repeating patrol. */
Direction patrol_direction(const char *patrol, int step);
/* Whether it recovers at once from a lunge that misses and ends on this terrain. */
bool monster_keeps_footing(const MonsterInfo *info, Terrain terrain);
bool monster_can_drown(const MonsterInfo *info);
/* Whether one that hunts comes after the hero. */
bool monster_gives_chase(const MonsterInfo *info);
/* Whether a monster walks onto this terrain of its own will. */
bool monster_may_enter(Terrain terrain);
/* The same for one that swims or flies. */
bool swimmer_may_enter(Terrain terrain);
/* The same for one that is calm, and so keeps to its room. */
bool patrol_may_enter(Terrain terrain);
