/* The real rules, on a World alone. A game, its forecasts, the bots and hints all step this way. */
#pragma once

#include "engine/modes/mode.h"

const ModeRules *mode_rules(Mode mode);

/* Returns whether it took a turn. Stairs to another floor only set `step.on_stairs`: what lies
 * below is not the World's to know. */
bool world_step(World *world, Command command);
/* Expedition: a legal command, with `roll` in place of the dice for a blow from the front. */
void world_step_rolled(World *world, Command command, int roll);
/* Every command that could take a turn. Returns how many. */
int world_list_commands(const World *world, Command commands[MOST_COMMANDS]);
