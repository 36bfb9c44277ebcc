/* The hero, and what follows from the things in the bag. */
#pragma once

#include "engine/content/heroes.h"
#include "engine/content/intent.h"
#include "engine/content/items.h"

enum { BAG_SLOTS = 5 };

typedef struct {
    Point at;
    Direction facing; /* the way of the last move or blow */
    int health;
    int max_health; /* 0 where there is no maximum */
    int attack;     /* bare-handed; see hero_attack */
    int rust;       /* Expedition: attack lost until the next stairs or spring */
    int potions;
    int gold;
    int food;
    int max_food; /* 0 where there is no maximum */
    int keys;
    int notes; /* bit n is set once note n is found */
    int kills;
    int bag_count;
    Item bag[BAG_SLOTS]; /* no gaps: the first bag_count are filled */

    HeroKind kind;
    int blessing_count;
    Blessing blessings[MOST_BLESSINGS]; /* in the order in which they fire */
    int guard;                          /* taken off the next harm */
    int might;                          /* added to the next blow */
    int sure_blows;                     /* from the front, that cannot miss */
    int free_moves;
    int pillar_count;
    Point pillars[MOST_PILLARS]; /* those that the mason raised, oldest first */
} Hero;

/* The same hero, with every cell counted from the corner of `area`. */
Hero hero_within(const Hero *hero, Rect area);

/* The first slot that holds this kind, or -1. */
int hero_slot_of(const Hero *hero, ItemKind kind);
bool hero_has(const Hero *hero, ItemKind kind);
void hero_empty_slot(Hero *hero, int slot);
int hero_note_count(const Hero *hero);

/* In the classic modes the bag is only loot, so the rest is Expedition's. */

/* An effect that answers an occasion, and the slot of the item that has it. */
typedef struct {
    const Effect *effect;
    int slot;
    int row;
} Answer;

/* Gives each in turn, in the one order in which effects apply: by slot, then by row. Begin with a
 * zeroed `answer`. A second item of one kind adds nothing. */
bool hero_next_answer(const Hero *hero, Occasion occasion, Answer *answer);
/* The occasion's number, once the hero's effects have had their say. */
int hero_adjust(const Hero *hero, Occasion occasion, int number);

/* The slot of the weapon in hand, or -1. */
int hero_weapon_slot(const Hero *hero);
/* ITEM_NONE with a stat of 0 for bare hands. */
Item hero_weapon(const Hero *hero);
/* With weapon and rust; never below 1. */
int hero_attack(const Hero *hero);
/* What is taken off each blow. A blow always does at least 1. */
int hero_defence(const Hero *hero);
/* The health that a monster's move of this kind and strength takes, through armour. */
int hero_blow_damage(const Hero *hero, IntentKind kind, int damage);
/* The strength, before armour, of the blow that follows a lost roll. */
int hero_counterblow(const Hero *hero, int damage);
/* What is added to the roll of a blow from the front. */
int hero_luck(const Hero *hero);
/* The food for a turn that uses the move. */
int hero_move_cost(const Hero *hero);
/* The uses that stairs bring a tool up to, where tools refill. */
int hero_full_uses(const Hero *hero, ItemKind tool);
/* The food for a turn that steps onto this terrain. */
int hero_step_cost(const Hero *hero, Terrain terrain);
/* The health that spikes or fire would take. */
int hero_terrain_damage(const Hero *hero, Terrain terrain);
