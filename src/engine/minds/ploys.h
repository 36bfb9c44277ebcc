/* The Deep Well: monsters that would rather move the hero, change the ground or help their friends
 * than hit. Each falls back on a plain blow. */
#pragma once

#include "engine/minds/blows.h"

Blow blow_gnaw, blow_push, blow_pull, blow_swap, blow_dust, blow_rally, blow_gulp, blow_sluice,
    blow_wall, blow_stoke;
/* For guardians: the ploy alone. */
Blow show_hook, show_dust, show_sluice, show_wall;
