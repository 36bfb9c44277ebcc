/* The kinds of monster. In Expedition each is one way of moving joined to one way of attacking. */
#pragma once

#include "engine/content/items.h"
#include "engine/content/traits.h"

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
    /* And these the Deep Well's. */
    MONSTER_PORCUPINE,
    MONSTER_WEEVIL,
    MONSTER_THRESHER,
    MONSTER_PORTER,
    MONSTER_HOIST,
    MONSTER_MOTH,
    MONSTER_COCKEREL,
    MONSTER_MILLSTONE,
    MONSTER_MOLE,
    MONSTER_BEARER,
    MONSTER_MONKEY,
    MONSTER_ORACLE,
    MONSTER_DRUMMER,
    MONSTER_LAMP,
    MONSTER_ROPER,
    MONSTER_CHANTER,
    MONSTER_GULPER,
    MONSTER_SLUICER,
    MONSTER_SALAMANDER,
    MONSTER_POTTER,
    MONSTER_EFFIGY,
    MONSTER_BRICKLAYER,
    MONSTER_STOKER,
    MONSTER_SCORPION,
    MONSTER_MILLER,
    MONSTER_ABBESS,
    MONSTER_FURNACE,
    MONSTER_NAGA,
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
    GAIT_FORAGE,    /* to food on the floor, before the hero */
    GAIT_DART,      /* away after each attack, and back */
    GAIT_ROLL,      /* only as its attack takes it */
    GAIT_ENCIRCLE,  /* to the far side of the hero from its partner */
    GAIT_ALOOF,     /* keeps its distance */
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
    ATTACK_GNAW,
    ATTACK_THRESH, /* the ring two steps out */
    ATTACK_PUSH,
    ATTACK_PULL,
    ATTACK_DUST,
    ATTACK_PECK,
    ATTACK_ROLL,
    ATTACK_BURROW,
    ATTACK_SWAP,
    ATTACK_FORETELL,
    ATTACK_RALLY,
    ATTACK_BEAM,
    ATTACK_ROPE,
    ATTACK_CHANT, /* the four cells round the hero */
    ATTACK_GULP,
    ATTACK_SLUICE,
    ATTACK_LOB,
    ATTACK_WALL,
    ATTACK_STOKE,
    ATTACK_STING, /* along two diagonals */
    ATTACK_GATEWARDEN,
    ATTACK_ROOT_MOTHER,
    ATTACK_MAKARA,
    ATTACK_MILLER,
    ATTACK_ABBESS,
    ATTACK_FURNACE,
    ATTACK_NAGA,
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
    int power;   /* any other number in what it does */
    bool hunter; /* gives chase on sight, not only when struck or alarmed */
    bool flies;  /* over pits, spikes, water and web */
    bool swims;
    bool fireproof;
    bool splits;
    bool shielded;  /* a blow from the front does half damage */
    bool quilled;   /* a blow from the side or behind costs the hero its power */
    bool wards;     /* harm to others within its reach is halved */
    bool smoulders; /* a cell that it leaves in a chase catches fire */
    bool rises;     /* once, unless it dies in water or fire */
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
/* Whether one at this step of its pattern has yet to use its second life. */
bool monster_has_life_left(const MonsterInfo *info, int pattern_step);
bool monster_can_drown(const MonsterInfo *info);
/* Whether one that hunts comes after the hero. */
bool monster_gives_chase(const MonsterInfo *info);
/* Whether a monster walks onto this terrain of its own will. */
bool monster_may_enter(Terrain terrain);
/* The same for one that swims or flies. */
bool swimmer_may_enter(Terrain terrain);
/* The same for one that is calm, and so keeps to its room. */
bool patrol_may_enter(Terrain terrain);
