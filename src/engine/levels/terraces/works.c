#include "engine/levels/terraces/works.h"

#include "engine/levels/terraces/pieces.h"

static bool is_apart(Rect a, Rect b) {
    Rect shared = rect_overlap(rect_grown(a, 1), b);
    return shared.width <= 0 || shared.height <= 0;
}

bool works_has_room(const Works *works, Rect rect) {
    for (int i = 0; i < works->court_count; i++)
        if (!is_apart(rect, works->courts[i].rect))
            return false;
    for (int i = 0; i < works->annex_count; i++)
        if (!is_apart(rect, works->annexes[i].rect))
            return false;
    return true;
}

bool works_pick(Works *works, const Court *court, Range heights, int steps, Point *picked) {
    int fitting = 0;
    FOR_EACH_CELL (at, court->rect) {
        int height = works_cell(works, at)->height;
        if (works_is_free(works, at) && height >= heights.lowest && height <= heights.highest &&
            point_distance(at, court->way_in) >= steps && rng_range(works->rng, 0, fitting++) == 0)
            *picked = at;
    }
    if (fitting > 0)
        works->claimed[picked->y][picked->x] = true;
    return fitting > 0;
}

Spawn *works_add_monster(Works *works, MonsterKind kind, Point at) {
    Spawn *spawn = level_add_monster(&works->level, kind, at);
    spawn_harden(spawn, works->plan);
    return spawn;
}

Item works_roll_bag_item(Works *works) {
    Item item = loot_roll(works->plan->loot, works->plan->place.depth, works->rng);
    const ItemInfo *info = item_info(item.kind);
    if (info->item_class == CLASS_TOOL)
        item.stat = info->refill;
    item.stat += info->item_class == CLASS_WEAPON ? works->plan->weapon_bonus : 0;
    return item;
}
