/* Everything that can lie on the floor or be carried. */
#pragma once

#include "engine/world/grid.h"
#include "engine/world/rng.h"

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
    ITEM_COUNT
} ItemKind;

typedef enum {
    CLASS_COUNTED, /* gold, potions, rations, keys and notes: they take no slot */
    CLASS_WEAPON,  /* the first in the bag is in hand; using another swaps the two */
    CLASS_ARMOUR,  /* works while carried */
    CLASS_CHARM,   /* works while carried */
    CLASS_TOOL,    /* spent by use */
} ItemClass;

typedef struct {
    ItemKind kind;
    /* 0-255: gold, food, a note's number, a weapon's attack, armour's defence, a tool's uses */
    int stat;
} Item;

typedef struct {
    int lowest, highest;
} Range;

typedef struct {
    const char *name; /* with hyphens for spaces, its sprite's name too */
    char glyph;
    ItemClass item_class;
    Range classic_stat;
    Range stat;      /* in Expedition; a weapon gains 1 in each deeper region */
    int power;       /* the number in its effect */
    int reach;       /* how far a tool that is aimed goes; 0 if it needs no direction */
    int price;       /* at a shrine */
    int first_floor; /* where it starts to be found; 0 for never */
    const char *description;
} ItemInfo;

const ItemInfo *item_info(ItemKind kind);
/* ITEM_COUNT if no item has that name. ITEM_NONE is named "nothing". */
ItemKind item_named(const char *name);

Item item_roll_classic(ItemKind kind, Rng *rng);
Item item_roll(ItemKind kind, int depth, Rng *rng);
/* A bag item of any kind that is found at this depth. */
Item item_roll_any(int depth, Rng *rng);

/* A lure that has been thrown lies on the floor with no uses left. */
static inline bool item_is_spent(Item item) {
    return item.kind == ITEM_LURE && item.stat == 0;
}

static inline Item cell_item(Cell cell) {
    return (Item){(ItemKind)cell.item, cell.stat};
}

static inline void cell_put_item(Cell *cell, Item item) {
    cell->item = (uint8_t)item.kind;
    cell->stat = (uint8_t)item.stat;
}
