/* Expedition: losing health, for the hero and for monsters, and what follows from it. */
#pragma once

#include "engine/rules/world.h"

typedef enum {
    HARM_BY_HERO,        /* a blow, a blast or a conch */
    HARM_BY_HEROS_DOING, /* a fall, spikes, fire or thorns that the hero brought about */
    HARM_BY_OTHER,
} HarmSource;

/* `amount` is final. `cause` is what a death is put down to; `event` says where it came from. */
void harm_hero(World *world, int amount, const char *cause, Event event);
/* `fact` is what armour takes the harm for. */
void harm_hero_by_ground(World *world, Terrain ground, Fact fact, int amount);
/* A monster's blow, less what the hero's armour stops. */
void harm_hero_by(World *world, Monster *monster, const Intent *blow);
/* Rouses it, or kills it and lets fall what it carried. */
void harm_monster(World *world, Monster *monster, int amount, HarmSource source);
/* Kills it outright, with no harm reported. */
void harm_kill(World *world, Monster *monster, HarmSource source);
void heal_monster(World *world, Monster *monster, int amount);
/* Its attack rises for good, from the next move that it shows. */
void monster_embolden(World *world, Monster *monster, int attack);
bool monster_is_fireproof(const Monster *monster);
void heal_hero(World *world, int amount);
/* Takes off all rust. */
void wash_hero(World *world);

/* It loses its shown move, and `more` after that. */
void monster_stun(Monster *monster, int more);
/* A guardian at half health or less follows its second pattern. */
bool monster_is_enraged(const Monster *monster);
/* What a blow of this monster's costs the hero; it marks no cells yet. */
Intent monster_blow(const Monster *monster, IntentKind kind);
