/* Stands each encounter's monsters in their room, picks the elites, and hands out the rations and
 * the gold. */
#include "engine/levels/terraces/works.h"

#include "base/number.h"

enum { CLEARANCE = 4 }; /* from the way in */

/* In a basin they lie in the pool, where the water can be brought to them; but never so deep that
 * they would drown unaided. */
static Range heights_for(const Works *works, const Court *court, const MonsterInfo *info) {
    int lowest = monster_can_drown(info) || info->guardian ? max_of(works->level.water - 1, 0) : 0;
    if (works_is_climb(works))
        return (Range){0, HIGHEST_GROUND};
    if (info->gait == GAIT_LEFT_HAND)
        return (Range){HIGHEST_GROUND, HIGHEST_GROUND};
    if (court->encounter.ground == GROUND_BASIN || info->gait == GAIT_SWIM)
        return (Range){lowest, lowest};
    return (Range){info->swims ? 0 : 1, HIGHEST_GROUND};
}

static Trait draw_trait(Works *works) {
    return (Trait)rng_range(works->rng, TRAIT_NONE + 1, TRAIT_COUNT - 1);
}

static bool place_monster(Works *works, const Court *court, MonsterKind kind) {
    const MonsterInfo *info = monster_info(kind);
    Range heights = heights_for(works, court, info);
    Point at;
    if (!works_pick(works, court, heights, heights.highest == 0 ? CLEARANCE - 1 : CLEARANCE, &at))
        return false;
    Spawn *spawn = works_add_monster(works, kind, at);
    spawn->facing = info->patrol ? spawn->facing : point_toward(at, court->way_in);
    spawn->asleep = info->guardian;
    if (info->guardian && vows_have(works->setup->vows, VOW_WRATH)) {
        spawn->trait = draw_trait(works);
        spawn->more_health += (info->stats.health + spawn->more_health) / 2;
    }
    return true;
}

/* What flies may die over deep water or a pit, and what rolls cannot be caught. What takes the
 * hero's food must have room for it, or killing it would not win that back. */
static bool can_carry(const Spawn *spawn, ItemKind load) {
    const MonsterInfo *info = monster_info(spawn->kind);
    bool takes_food = info->attack == ATTACK_STEAL || info->attack == ATTACK_GNAW;
    if (takes_food && load != ITEM_NONE && load != ITEM_RATION)
        return false;
    return spawn->carries.kind == ITEM_NONE && !info->flies && !info->guardian &&
           info->gait != GAIT_ROLL;
}

/* One of the spawns from `first` on, that is no elite yet; or NULL. */
static Spawn *draw_carrier(Works *works, int first, ItemKind load) {
    Spawn *chosen = NULL;
    for (int i = first, fitting = 0; i < works->level.spawns.count; i++) {
        Spawn *spawn = &works->level.spawns.items[i];
        if (can_carry(spawn, load) && spawn->trait == TRAIT_NONE &&
            rng_range(works->rng, 0, fitting++) == 0)
            chosen = spawn;
    }
    return chosen;
}

static bool crown(Works *works, int first, Item prize) {
    Spawn *elite = draw_carrier(works, first, prize.kind);
    if (!elite)
        return false;
    elite->trait = draw_trait(works);
    elite->more_health = 2 * elite->more_health + monster_info(elite->kind)->stats.health;
    elite->carries = prize;
    return true;
}

/* Gear, since a tool would be no better for being an elite's. */
static Item roll_fine_thing(Works *works) {
    for (;;) {
        Item item = works_roll_bag_item(works);
        ItemClass item_class = item_info(item.kind)->item_class;
        item.stat++;
        if (item_class == CLASS_WEAPON || item_class == CLASS_ARMOUR)
            return item;
    }
}

/* A run may know no kind yet that could keep it in the room at the side. */
static bool crown_hoarder(Works *works, int first_aside) {
    Item prize = roll_fine_thing(works);
    return crown(works, first_aside, prize) || crown(works, 0, prize);
}

/* Where too few can carry one, the rest lie about. */
static bool hand_out_rations(Works *works) {
    Item ration = {ITEM_RATION, works->plan->ration_food};
    for (int handed = 0; handed < works->plan->carried_rations; handed++) {
        Spawn *carrier = draw_carrier(works, 0, ITEM_RATION);
        Point at;
        if (carrier)
            carrier->carries = ration;
        else if (works_pick(works, &works->courts[rng_range(works->rng, 1, works->last_court)],
                            (Range){1, HIGHEST_GROUND}, CLEARANCE, &at))
            cell_put_item(works_cell(works, at), ration);
        else
            return false;
    }
    for (int i = 0; i < works->level.spawns.count; i++)
        if (monster_info(works->level.spawns.items[i].kind)->guardian)
            works->level.spawns.items[i].carries = ration;
    return true;
}

bool company_place(Works *works) {
    int first_aside = 0;
    for (int i = 1; i < works->court_count; i++) {
        const Court *court = &works->courts[i];
        first_aside = works->level.spawns.count;
        for (int member = 0; member < court->encounter.count; member++)
            if (!place_monster(works, court, court->encounter.kinds[member]))
                return false;
    }
    if (works->plan->feature == FEATURE_HOARD && !crown_hoarder(works, first_aside))
        return false;
    if (vows_have(works->setup->vows, VOW_RIVALS))
        crown(works, 0, (Item){0});
    if (!hand_out_rations(works))
        return false;
    for (int i = 0; i < works->plan->gold_piles; i++) {
        Spawn *carrier = draw_carrier(works, 0, ITEM_SMALL_GOLD);
        if (carrier)
            carrier->carries = item_roll(ITEM_SMALL_GOLD, works->rng);
    }
    return true;
}
