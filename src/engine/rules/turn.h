/* Expedition: one turn, up to the point where monsters choose again. */
#pragma once

#include "engine/content/command.h"
#include "engine/rules/world.h"

/* Why the command would not take a turn, as a static string, which is empty when that is plain to
 * see; NULL if it is legal. */
const char *turn_refusal(const World *world, Command command);
/* Every command that would take a turn, the moves first; without `with_bag`, no use or
 * drop. Returns how many. */
int turn_list_legal(const World *world, bool with_bag, Command commands[MOST_COMMANDS]);
/* Whether the roll matters to it. */
bool turn_is_gamble(const World *world, Command command);
/* The same, and nothing that the hero holds makes it certain. */
bool turn_could_miss(const World *world, Command command);
/* The command must be legal. `roll` decides a blow from the front, the only chance in a turn. */
void turn_resolve(World *world, Command command, int roll);
