/* The Deep Well: the priest, and what closes a market. Wares are items on shrines. */
#pragma once

#include "engine/rules/world.h"

/* Gives each priest's mat of a new floor an exchange, or clears it if no other can be made. */
void market_open(World *world, Rng *rng);
/* Makes the exchange under the hero, if they can pay for it, and ends the others. */
void market_exchange(World *world);
/* After any purchase. */
void market_note_sale(World *world);
/* Their offers are for the blessings that were held when the market opened. */
void market_dismiss_priests(World *world);
