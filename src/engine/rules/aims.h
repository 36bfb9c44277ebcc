/* Expedition: the cells that each tool would act on. */
#pragma once

#include "engine/rules/world.h"

enum { AIM_MAX_CELLS = 16, CLOSE_STEPS = 2 };

typedef struct {
    const char *refusal; /* a static string, or NULL if the use is legal */
    Point landing;       /* where a thrown thing comes down */
    int cell_count;
    Point cells[AIM_MAX_CELLS];
} Aim;

typedef Aim Aiming(const World *world, Direction way, int reach);

Aiming aim_bomb, aim_flask, aim_lure, aim_grapple, aim_mirror, aim_caltrops, aim_pickaxe,
    aim_monster, aim_close_monsters, aim_monsters_in_sight, aim_water, aim_nowhere;
