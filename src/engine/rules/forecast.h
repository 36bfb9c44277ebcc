/* Expedition: the worst that a command can do, found by playing it on a branch of the world. */
#pragma once

#include "engine/content/command.h"
#include "engine/content/view.h"
#include "engine/rules/world.h"

/* Leaves `world` as it was. `spare` is zeroed at first, and is kept to reuse its memory. */
Forecast forecast_command(World *world, World *spare, Command command);
