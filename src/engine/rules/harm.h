/* Expedition: losing health, for the hero and for monsters, and what follows from it. */
#pragma once

#include "engine/rules/state.h"

typedef enum { HARM_BY_HERO, HARM_BY_OTHER } HarmSource;

/* `amount` is final. `cause` is what a death is put down to; `event` says where it came from. */
void harm_hero(Game *game, int amount, const char *cause, Event event);
/* A monster's blow, less what the hero's armour stops. */
void harm_hero_by(Game *game, Monster *monster, const Intent *blow);
/* Rouses it, or kills it and lets fall what it carried. */
void harm_monster(Game *game, Monster *monster, int amount, HarmSource source);
/* Kills it outright, with no harm reported. */
void harm_kill(Game *game, Monster *monster, HarmSource source);
void heal_hero(Game *game, int amount);

/* It loses its shown move, and `more` after that. */
void monster_stun(Monster *monster, int more);
/* A guardian at half health or less follows its second pattern. */
bool monster_is_enraged(const Monster *monster);
/* What a blow of this monster's costs the hero; it marks no cells yet. */
Intent monster_blow(const Monster *monster, IntentKind kind);
