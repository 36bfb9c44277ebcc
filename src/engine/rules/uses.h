/* Expedition: what each tool does to the cells that it is aimed at. */
#pragma once

#include "engine/rules/aims.h"

typedef struct {
    World *world;
    const ItemInfo *info;
    Aim aim;
} Use;

typedef void Using(const Use *use);

Using use_explode, use_spill_fire, use_set_lure, use_swap_places, use_read_map, use_scatter_powder,
    use_pull_hero, use_strew_spikes, use_dig, use_sound_conch, use_drag_in, use_splash,
    use_cast_net, use_sling_stone, use_crank, use_rattle, use_shock, use_stop_time, use_shelter;
