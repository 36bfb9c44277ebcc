/* Expedition: using what is in the bag. A tool first picks its cells and then acts on them, so the
 * preview cannot differ from the deed. */
#pragma once

#include "engine/content/command.h"
#include "engine/rules/aims.h"

Aim tool_aim(const World *world, Command use);
/* The use must be legal. */
void tool_use(World *world, Command use);
