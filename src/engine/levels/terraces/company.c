/* Stands each encounter's monsters in their room, and hands out the rations. */
#include "engine/levels/terraces/works.h"

#include "base/number.h"

enum { CLEARANCE = 4 }; /* from the way in */

/* In a basin they lie in the pool, where the water can be brought to them; but never so deep that
 * they would drown unaided. */
static Range heights_for(const Works *works, const Court *court, const MonsterInfo *info) {
    int lowest = monster_can_drown(info) || info->guardian ? max_of(works->level.water - 1, 0) : 0;
    if (info->gait == GAIT_LEFT_HAND)
        return (Range){HIGHEST_GROUND, HIGHEST_GROUND};
    if (court->encounter->ground == GROUND_BASIN || info->gait == GAIT_SWIM)
        return (Range){lowest, lowest};
    return (Range){info->swims ? 0 : 1, HIGHEST_GROUND};
}

static bool place_monster(Works *works, const Court *court, MonsterKind kind) {
    const MonsterInfo *info = monster_info(kind);
    Range heights = heights_for(works, court, info);
    Point at;
    if (!works_pick(works, court, heights, heights.highest == 0 ? CLEARANCE - 1 : CLEARANCE, &at))
        return false;
    Spawn *spawn = level_add_monster(&works->level, kind, at);
    spawn->facing = info->patrol ? spawn->facing : point_toward(at, court->way_in);
    spawn->asleep = info->guardian;
    spawn->more_health = info->stats.health * works->plan->more_health_percent / 100;
    spawn->more_attack = info->stats.attack > 0 ? works->plan->more_attack : 0;
    return true;
}

/* What flies may die over deep water or a pit, and so carries nothing. */
static bool hand_out_rations(Works *works) {
    Spawn *spawns = works->level.spawns.items;
    Item ration = {ITEM_RATION, works->plan->ration_food};
    for (int handed = 0; handed < works->plan->carried_rations; handed++) {
        Spawn *chosen = NULL;
        for (int i = 0, fitting = 0; i < works->level.spawns.count; i++)
            if (spawns[i].carries.kind == ITEM_NONE && !monster_info(spawns[i].kind)->flies &&
                !monster_info(spawns[i].kind)->guardian && rng_range(works->rng, 0, fitting++) == 0)
                chosen = &spawns[i];
        if (!chosen)
            return false;
        chosen->carries = ration;
    }
    for (int i = 0; i < works->level.spawns.count; i++)
        if (monster_info(spawns[i].kind)->guardian)
            spawns[i].carries = ration;
    return true;
}

bool company_place(Works *works) {
    for (int i = 1; i < works->court_count; i++) {
        const Court *court = &works->courts[i];
        for (int member = 0; member < court->encounter->count; member++)
            if (!place_monster(works, court, court->encounter->kinds[member]))
                return false;
    }
    return hand_out_rations(works);
}
