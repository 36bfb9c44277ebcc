/* What things are worth to an Expedition bot. Everything is weighed in one currency, in which a
 * turn's food is TURN_PRICE. */
#pragma once

#include "engine/content/view.h"

enum { TURN_PRICE = 10, DEATH_PRICE = 20000 };

/* Of one point of health: dear when the hero has more food than health to spare. */
int price_of_health(const Hero *hero);
/* What the hero can lose in all. */
int health_with_potions(const Hero *hero);
/* Of losing enough rolls in a row to die. It counts for less as starving draws near. */
int price_of_ruin(const Hero *hero, int loss, int hit_percent);
/* Of being hit by the monster once, with its theft or rust. */
int price_of_blow(const Hero *hero, const ViewMonster *monster, int health_price);
/* Of striking from the front until one blow lands, and of the chance of dying first. */
int price_of_gamble(const Hero *hero, const ViewMonster *monster, int health_price);
/* Of the whole fight, with the openings that its kind usually gives. */
int price_of_kill(const Hero *hero, const ViewMonster *monster, int health_price);

int worth_of_bag(const Hero *hero);
/* What picking it up would gain, counting whatever must make room for it. */
int worth_of_item(const View *view, Item item);
/* The slot to give up for this item when the bag is full; -1 if it is worth less than them all. */
int slot_to_swap(const View *view, Item item);
/* The slot of the weapon that should be in hand, or -1. */
int best_weapon_slot(const Hero *hero);
/* What a use of this tool must gain to be worth spending. */
int price_of_use(const Hero *hero, ItemKind tool);
