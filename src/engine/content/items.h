/* Everything that can lie on the floor or be carried. */
#pragma once

#include "engine/content/effects.h"
#include "engine/grid/grid.h"
#include "engine/grid/rng.h"

typedef enum {
    ITEM_NONE,
    ITEM_SMALL_GOLD,
    ITEM_BIG_GOLD,
    ITEM_POTION,
    ITEM_COMMON_WEAPON,
    ITEM_RARE_WEAPON,
    ITEM_EQUIPMENT,
    /* The rest are Expedition's alone. */
    ITEM_RATION,
    ITEM_KEY,
    ITEM_NOTE,
    ITEM_SPEAR,
    ITEM_AXE,
    ITEM_HAMMER,
    ITEM_DAGGER,
    ITEM_SICKLE,
    ITEM_FLAIL,
    ITEM_MAIL,
    ITEM_BUCKLER,
    ITEM_THORN_COAT,
    ITEM_BOOTS,
    ITEM_WADERS,
    ITEM_ASH_CLOAK,
    ITEM_SLIPPERS,
    ITEM_LOADED_DIE,
    ITEM_OWL_FEATHER,
    ITEM_RICE_BOWL,
    ITEM_LEECH_TOOTH,
    ITEM_LOTUS,
    ITEM_BOMB,
    ITEM_LURE,
    ITEM_MIRROR,
    ITEM_MAP,
    ITEM_FIRE_FLASK,
    ITEM_SLEEP_POWDER,
    ITEM_GRAPPLE,
    ITEM_CALTROPS,
    ITEM_PICKAXE,
    ITEM_CONCH,
    /* And these the Deep Well's. */
    ITEM_STAFF,
    ITEM_TRIDENT,
    ITEM_BRAND,
    ITEM_CUDGEL,
    ITEM_CLEAVER,
    ITEM_TURTLE_SHELL,
    ITEM_QUILT,
    ITEM_IRON_SANDALS,
    ITEM_EEL_SKIN,
    ITEM_ANKLE_BELLS,
    ITEM_SATCHEL,
    ITEM_PURSE,
    ITEM_TULSI,
    ITEM_CHILLIES,
    ITEM_SPURS,
    ITEM_BOAT_HOOK,
    ITEM_WATERSKIN,
    ITEM_NET,
    ITEM_SLING,
    ITEM_WINDLASS,
    ITEM_RATTLE,
    ITEM_EEL_JAR,
    ITEM_HOURGLASS,
    ITEM_PARASOL,
    ITEM_SALVE,
    ITEM_WHETSTONE,
    ITEM_VOW_STONE,
    ITEM_COUNT
} ItemKind;

typedef enum {
    CLASS_COUNTED, /* gold, potions, rations and the like: they take no slot */
    CLASS_WEAPON,  /* the first in the bag is in hand; using another swaps the two */
    CLASS_ARMOUR,  /* works while carried */
    CLASS_CHARM,   /* works while carried */
    CLASS_TOOL,    /* has so many uses */
} ItemClass;

typedef struct {
    ItemKind kind;
    /* 0-255: gold, food, a note's number, a weapon's attack, armour's defence, a tool's uses */
    int stat;
} Item;

typedef struct {
    int lowest, highest;
} Range;

enum { ITEM_MAX_EFFECTS = 3 };

typedef struct {
    const char *name; /* with hyphens for spaces, its sprite's name too */
    char glyph;
    ItemClass item_class;
    Range classic_stat;
    Range stat; /* in Expedition; a floor's plan may add to a weapon's */
    int power;  /* the number in what a tool or a weapon does */
    int reach;  /* how far a tool that is aimed goes; 0 if it needs no direction */
    int refill; /* a tool's uses on each floor, where tools refill */
    int price;  /* at a shrine */
    Effect effects[ITEM_MAX_EFFECTS]; /* at work while it is carried, or a weapon is in hand */
    const char *description;          /* of all but its effects; may be NULL */
} ItemInfo;

extern const ItemInfo item_table[ITEM_COUNT];

static inline const ItemInfo *item_info(ItemKind kind) {
    return &item_table[kind];
}

/* ITEM_COUNT if no item has that name. ITEM_NONE is named "nothing". */
ItemKind item_named(const char *name);

Item item_roll_classic(ItemKind kind, Rng *rng);
Item item_roll(ItemKind kind, Rng *rng);

/* A lure that has been thrown lies on the floor with no uses left. */
static inline bool item_is_spent(Item item) {
    return item.kind == ITEM_LURE && item.stat == 0;
}

/* Where tools refill, one with no uses left stays in the bag. */
static inline bool item_is_empty(Item item) {
    return item_info(item.kind)->item_class == CLASS_TOOL && item.stat == 0;
}

static inline Item cell_item(Cell cell) {
    return (Item){(ItemKind)cell.item, cell.stat};
}

static inline void cell_put_item(Cell *cell, Item item) {
    cell->item = (uint8_t)item.kind;
    cell->stat = (uint8_t)item.stat;
}
