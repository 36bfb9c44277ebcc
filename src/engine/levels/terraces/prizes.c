/* What is worth the walk: the altar where the hero arrives, the stairs at the end, and the best
 * things in the room at the side, or under the water. */
#include "engine/levels/terraces/works.h"

enum { ALTAR_CELLS = 3, STAIRS_STEPS = 6, PRIZE_STEPS = 3 };

static const Range dry_ground = {HIGHEST_GROUND, HIGHEST_GROUND};
static const Range low_ground = {0, 0};

/* In a row along the side of the landing that is farthest from its door, with gaps between. */
static bool place_altar(Works *works) {
    Rect landing = works->courts[0].rect;
    bool door_is_north = works->courts[1].way_in.y < landing.y;
    int y = door_is_north ? rect_last_cell(landing).y : landing.y;
    for (int i = 0; i < ALTAR_CELLS; i++) {
        Point at = {landing.x + 2 * i, y};
        if (!works_is_free(works, at))
            return false;
        works_cell(works, at)->terrain = TERRAIN_ALTAR;
    }
    works->level.start.y = door_is_north ? y - 1 : y + 1;
    return true;
}

static bool place(Works *works, const Court *court, Range heights, Terrain terrain, Item item) {
    Point at;
    if (!works_pick(works, court, heights,
                    terrain_info(terrain)->ends_floor || terrain == TERRAIN_SEALED_STAIRS
                        ? STAIRS_STEPS
                        : PRIZE_STEPS,
                    &at))
        return false;
    works_cell(works, at)->terrain = (uint8_t)terrain;
    cell_put_item(works_cell(works, at), item);
    return true;
}

static Item roll_bag_item(Works *works) {
    Item item = loot_roll(works->plan->loot, works->plan->place.depth, works->rng);
    item.stat += item_info(item.kind)->item_class == CLASS_WEAPON ? works->plan->weapon_bonus : 0;
    return item;
}

static const Court *any_court(Works *works) {
    return &works->courts[rng_range(works->rng, 1, works->court_count - 1)];
}

static const Court *first_basin(const Works *works) {
    const Court *court = &works->courts[1];
    while (court->encounter->ground != GROUND_BASIN)
        court++;
    return court;
}

static bool place_loot(Works *works) {
    const FloorPlan *plan = works->plan;
    const Court *aside = &works->courts[works->court_count - 1];
    bool placed = true;
    for (int i = 0; i < plan->bag_items; i++)
        placed = placed && place(works, aside, dry_ground, TERRAIN_FLOOR, roll_bag_item(works));
    for (int i = 0; i < plan->potions; i++)
        placed = placed && place(works, aside, dry_ground, TERRAIN_FLOOR, (Item){ITEM_POTION, 0});
    for (int i = 0; i < plan->springs; i++)
        placed = placed && place(works, aside, dry_ground, TERRAIN_SPRING, (Item){0});
    for (int i = 0; i < plan->gold_piles; i++) {
        const Court *court = any_court(works);
        placed = placed && place(works, court, dry_ground, TERRAIN_FLOOR,
                                 item_roll(ITEM_SMALL_GOLD, works->rng));
    }
    const Court *shop = any_court(works);
    return placed &&
           (!plan->shrine || place(works, shop, dry_ground, TERRAIN_SHRINE, roll_bag_item(works)));
}

static bool place_drowned(Works *works) {
    const Court *basin = first_basin(works);
    return place(works, basin, low_ground, TERRAIN_FLOOR, (Item){ITEM_POTION, 0}) &&
           place(works, basin, low_ground, TERRAIN_FLOOR, roll_bag_item(works));
}

bool prizes_place(Works *works) {
    const FloorPlan *plan = works->plan;
    Terrain stairs = plan->guarded ? TERRAIN_SEALED_STAIRS : TERRAIN_STAIRS_DOWN;
    works->level.start = rect_middle(works->courts[0].rect);
    return (!plan->altar || place_altar(works)) &&
           place(works, &works->courts[works->last_court], dry_ground, stairs, (Item){0}) &&
           place_loot(works) && (works->level.water < HIGHEST_WATER || place_drowned(works));
}
