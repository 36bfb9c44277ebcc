/* What is worth the walk: the floor's feature where the hero arrives, and the best things in a room
 * at the side, or under the water. */
#include "engine/levels/terraces/works.h"

enum { ALTAR_CELLS = 3, PRIZE_STEPS = 3, SPRINGS = 2, BAG_WARES = 3, PRIESTS = 2, HOARD_PILES = 2 };

static const Range dry_ground = {HIGHEST_GROUND, HIGHEST_GROUND};
static const Range low_ground = {0, 0};

static bool set_at(Works *works, Point at, Terrain terrain, Item item) {
    if (!works_is_free(works, at))
        return false;
    works_cell(works, at)->terrain = (uint8_t)terrain;
    cell_put_item(works_cell(works, at), item);
    return true;
}

/* In a row along the side of the landing that is farthest from its door, with gaps between. */
static bool place_row(Works *works, Terrain terrain, int count) {
    Rect landing = works->courts[0].rect;
    int y = works->courts[1].way_in.y < landing.y ? rect_last_cell(landing).y : landing.y;
    for (int i = 0; i < count; i++)
        if (!set_at(works, (Point){landing.x + ALTAR_CELLS - count + 2 * i, y}, terrain, (Item){0}))
            return false;
    return true;
}

/* Three different things, and a tool among them. */
static void stock_bag_wares(Works *works, Item *wares) {
    for (int count = 0; count < BAG_WARES;) {
        wares[count] = works_roll_bag_item(works);
        bool suits = count > 0 || item_info(wares[0].kind)->item_class == CLASS_TOOL;
        for (int i = 0; i < count; i++)
            suits = suits && wares[i].kind != wares[count].kind;
        count += suits;
    }
}

/* Stalls line the landing's walls, between pillars in its corners. */
static void place_market(Works *works) {
    Rect landing = works->courts[0].rect;
    Item wares[BAG_WARES + 4] = {[BAG_WARES] = {ITEM_SALVE, 0},
                                 {ITEM_WHETSTONE, 0},
                                 {ITEM_RATION, works->plan->ration_food},
                                 {ITEM_POTION, 0}};
    int ware_count = COUNT_OF(wares) - vows_have(works->setup->vows, VOW_THRIFT);
    int stalls = 0;
    stock_bag_wares(works, wares);
    FOR_EACH_CELL (at, landing) {
        Point local = rect_local(landing, at);
        int walls = (local.x % (LANDING_SIDE - 1) == 0) + (local.y % (LANDING_SIDE - 1) == 0);
        if (walls == 2)
            set_at(works, at, TERRAIN_PILLAR, (Item){0});
        else if (walls == 1 && stalls < ware_count)
            stalls += set_at(works, at, TERRAIN_SHRINE, wares[stalls]);
        else if (walls == 1 && stalls < ware_count + PRIESTS)
            stalls += set_at(works, at, TERRAIN_PRIEST, (Item){0});
    }
}

static bool place(Works *works, const Court *court, Range heights, Item item) {
    Point at;
    if (!works_pick(works, court, heights, PRIZE_STEPS, &at))
        return false;
    cell_put_item(works_cell(works, at), item);
    return true;
}

static const Court *aside(const Works *works) {
    return &works->courts[works->court_count - 1];
}

static bool place_feature(Works *works) {
    Feature feature = works->plan->feature;
    bool placed = true;
    if (feature == FEATURE_MARKET)
        place_market(works);
    for (int i = 0; feature == FEATURE_HOARD && i < HOARD_PILES; i++)
        placed =
            placed && place(works, aside(works), dry_ground, item_roll(ITEM_BIG_GOLD, works->rng));
    if (feature == FEATURE_ALTAR)
        return place_row(works, TERRAIN_ALTAR, ALTAR_CELLS);
    return feature == FEATURE_SPRING ? place_row(works, TERRAIN_SPRING, SPRINGS) : placed;
}

static const Court *any_court(Works *works) {
    return &works->courts[rng_range(works->rng, 1, works->court_count - 1)];
}

/* The floor's bag item is its set piece's prize, if it has one. */
static bool place_loot(Works *works) {
    const FloorPlan *plan = works->plan;
    bool placed = true;
    for (int i = works->annex_count; i < plan->bag_items; i++)
        placed = placed && place(works, aside(works), dry_ground, works_roll_bag_item(works));
    for (int i = 0; i < plan->notes; i++)
        placed = placed && place(works, any_court(works), dry_ground,
                                 (Item){ITEM_NOTE, plan->first_note + i});
    return placed;
}

static bool place_drowned(Works *works) {
    const Court *basin = &works->courts[1];
    while (basin->encounter.ground != GROUND_BASIN)
        basin++;
    return place(works, basin, low_ground, (Item){ITEM_POTION, 0}) &&
           place(works, basin, low_ground, works_roll_bag_item(works));
}

bool prizes_place(Works *works) {
    works->level.start = rect_middle(works->courts[0].rect);
    return place_feature(works) && place_loot(works) &&
           (works->level.water < HIGHEST_WATER || place_drowned(works));
}
