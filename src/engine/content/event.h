/* What happened, as data. engine/messages puts it into words; the window animates and sounds it. */
#pragma once

#include "engine/content/heroes.h"
#include "engine/content/monsters.h"

typedef enum {
    /* Rooms and Expedition */
    EVENT_PICKUP,      /* item; amount for gold and food */
    EVENT_BAG_FULL,    /* item */
    EVENT_GIVE_DAMAGE, /* monster, amount */
    EVENT_TAKE_DAMAGE, /* amount; monster or terrain */
    EVENT_KILL,        /* monster */
    EVENT_DOOR,
    EVENT_POTION_USED,
    EVENT_POTION_EMPTY,
    /* Cavern */
    EVENT_HEAL, /* amount; Expedition too */
    EVENT_TRAP,
    EVENT_FOOD,
    EVENT_AMBUSH, /* amount is the number of enemies */
    EVENT_ENEMY,  /* enemy, and amount is its health: one for each, after an ambush with pools */
    EVENT_HIT,    /* with pools: enemy, and amount is the health that it has left */
    EVENT_MISS,   /* Expedition too: the hero's blow is turned aside by monster */
    EVENT_GET_HIT,
    EVENT_WIN, /* Expedition too */
    /* Expedition */
    EVENT_REFUSED,      /* an illegal command; the text says why */
    EVENT_ATTACK,       /* monster at `from` carries out a blow at `at`, whether or not it hits */
    EVENT_STUMBLE,      /* monster: its lunge found nobody */
    EVENT_SHOT,         /* from, at */
    EVENT_THROW,        /* item, from, at */
    EVENT_BLAST,        /* the nine cells round at */
    EVENT_MONSTER_HURT, /* monster, amount: not by the hero's blow */
    EVENT_MONSTER_DIED, /* monster: not by the hero's blow */
    EVENT_RUST,         /* amount */
    EVENT_RUST_GONE,    /* amount */
    EVENT_SPRING_DRY,
    EVENT_THEFT, /* amount */
    EVENT_SHOVE, /* monster, from, at */
    EVENT_SPLIT,
    EVENT_SUMMON,
    EVENT_ALARM,
    EVENT_ENRAGE, /* a guardian enters its second phase */
    EVENT_IGNITE,
    EVENT_SPLASH,
    EVENT_CRUMBLE,
    EVENT_WEB_TORN,
    EVENT_UNLOCK,
    EVENT_UNSEAL,
    EVENT_USE,   /* item */
    EVENT_WIELD, /* item */
    EVENT_DROP,  /* item */
    EVENT_OFFER, /* item, amount: too dear for the hero */
    EVENT_BUY,   /* item, amount */
    EVENT_NOTE,  /* item.stat is its number */
    EVENT_HUNGER,
    EVENT_SAVED, /* item is spent in place of the hero */
    EVENT_DESCEND,
    EVENT_DEATH,
    /* The Deep Well */
    EVENT_HERO_MOVE,   /* deed, from, at; monster, if one had a part */
    EVENT_BLESSING,    /* amount is its place among those held; at, and monster, are its target */
    EVENT_BLESSED,     /* amount is the place of the one that an altar gave */
    EVENT_GUARDED,     /* amount */
    EVENT_SHOCK,       /* monster */
    EVENT_SLUICE,      /* terrain: the one that was worked */
    EVENT_WATER,       /* amount is its new level, and terrain what moved it */
    EVENT_HERO_SHOVED, /* monster, from, at: the hero is pushed, pulled or swapped */
    EVENT_MONSTER_HEALED, /* monster, amount */
    EVENT_RISE,           /* monster: it stands up again */
    EVENT_EAT,            /* monster, item */
    EVENT_RALLY,          /* monster: a drum keeps it on its feet */
    EVENT_STOKED,         /* monster, amount: it gains attack */
    EVENT_DUST,           /* one cell of a heap bursts */
    EVENT_STEAM,          /* a vent scalds whoever is on it */
    EVENT_SWIVEL,         /* a mirror */
    EVENT_GONG,
    EVENT_WALL,      /* a monster raises a pillar */
    EVENT_EXCHANGED, /* the priest's work */
    EVENT_WHET,      /* item, amount: a weapon gains attack */
    EVENT_REFILL,    /* amount is the uses that tools regain */
    EVENT_TOLL,      /* amount is the food that the stairs take */
    EVENT_COUNT
} EventType;

enum { EVENT_TEXT_SIZE = 112, ENEMY_NAME_COUNT = 17 };

typedef struct {
    EventType type;
    Point at;       /* where it landed */
    Point from;     /* where it came from, if anywhere */
    int monster_id; /* 0 if no monster had a part */
    MonsterKind monster;
    Item item;
    Terrain terrain;
    Deed deed;
    int enemy; /* in enemy_names; 0 unless one with a name had a part */
    bool has_amount;
    int amount;
    bool of_attack;             /* Rooms' take_damage: attack was lost, not health */
    char text[EVENT_TEXT_SIZE]; /* empty for one that is only seen or heard */
} Event;

typedef ARRAY(Event) Events;

extern const char *const event_names[EVENT_COUNT];
/* The first stands for none. */
extern const char *const enemy_names[ENEMY_NAME_COUNT];
