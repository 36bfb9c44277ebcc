/* The Deep Well: what monsters do by being there, once all else in a turn is over. */
#pragma once

#include "engine/rules/world.h"

/* Drums, and the elites' traits. */
void auras_act(World *world);
