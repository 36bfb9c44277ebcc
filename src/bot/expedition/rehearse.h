/* Plays a sketch forward: the hero's half of a turn, then the monsters'. */
#pragma once

#include "bot/expedition/sketch.h"

/* False if the command is illegal or against the bot's temper. */
bool rehearse_turn(const Scene *scene, Sketch *sketch, Command command);
