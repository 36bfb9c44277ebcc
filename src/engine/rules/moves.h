/* The Deep Well: the heroes' moves. */
#pragma once

#include "engine/rules/aims.h"

/* The cells that it would act on. */
Aim move_aim(const World *world, Direction way);
/* It must be legal. */
void move_make(World *world, Direction way);
