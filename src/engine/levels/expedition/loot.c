#include "engine/levels/expedition/loot.h"

enum { START_CLEARANCE = 4, LONGEST_DETOUR = 16, SPREAD = 8 };

typedef struct {
    Site *site;
    Points taken;
    int spots_filled;
    bool crowded; /* something found no place */
} Looter;

/* What is wanted of a thing's cell. */
typedef struct {
    const Points *taken;
    bool near_danger;
    bool fixture; /* a spring or shrine, which the hero must be able to walk round */
} Wish;

int loot_prize_count(const FloorPlan *plan) {
    return plan->bag_items + plan->potions + plan->gold_piles;
}

static int judge_cell(const Site *site, Point at, const void *context) {
    const Wish *wish = context;
    if (!site_is_free(site, at) || reach_steps(&site->from_start, at) < START_CLEARANCE ||
        (wish->fixture &&
         (!site_can_block(site, at) || site_count_round(site, at, TERRAIN_BIT(TERRAIN_DOOR)) > 0)))
        return UNFIT;
    int apart = SPREAD;
    for (int i = 0; i < wish->taken->count; i++)
        apart = min_of(apart, point_distance(at, wish->taken->items[i]));
    int danger = wish->near_danger ? -3 * site_nearest_monster(site, at) : 0;
    int nook = -site_count_round(site, at, SAFE_GROUND);
    return min_of(site_detour(site, at), LONGEST_DETOUR) + 3 * apart + danger + nook;
}

static void put(Looter *looter, Point at, Item item) {
    cell_put_item(grid_cell(&looter->site->level.grid, at), item);
    looter->site->claimed[at.y][at.x] = true;
    ARRAY_PUSH(looter->taken, at);
}

static void put_in_the_open(Looter *looter, Item item, Terrain terrain, bool near_danger) {
    Wish wish = {&looter->taken, near_danger, .fixture = terrain != TERRAIN_FLOOR};
    Point at;
    if (!site_choose(looter->site, judge_cell, &wish, &at)) {
        looter->crowded = true;
        return;
    }
    site_set(looter->site, at, terrain);
    put(looter, at, item);
}

static bool spot_is_waiting(const Looter *looter) {
    return looter->spots_filled < looter->site->prize_spots.count;
}

static void put_prize(Looter *looter, Item item) {
    if (spot_is_waiting(looter))
        put(looter, looter->site->prize_spots.items[looter->spots_filled++], item);
    else
        put_in_the_open(looter, item, TERRAIN_FLOOR, true);
}

/* The first is a weapon on the first floor, and none is like the one before, if the loot allows. */
static Item roll_bag_item(Site *site, ItemKind previous) {
    enum { MOST_DRAWS = 1000 };
    bool weapon = site->plan.place.depth == 1 && previous == ITEM_NONE;
    for (int draws = 1;; draws++) {
        Item item = loot_roll(site->plan.loot, site->plan.place.depth, site->rng);
        bool is_weapon = item_info(item.kind)->item_class == CLASS_WEAPON;
        item.stat += is_weapon ? site->plan.weapon_bonus : 0;
        if ((item.kind != previous && (!weapon || is_weapon)) || draws == MOST_DRAWS)
            return item;
    }
}

/* Best first, since set pieces and the vault take the first few. */
static void put_prizes(Looter *looter) {
    Site *site = looter->site;
    Item item = {ITEM_NONE, 0};
    for (int i = 0; i < site->plan.bag_items; i++) {
        item = roll_bag_item(site, item.kind);
        put_prize(looter, item);
    }
    for (int i = 0; i < site->plan.potions; i++)
        put_prize(looter, (Item){ITEM_POTION, 0});
    for (int i = 0; i < site->plan.gold_piles; i++) {
        ItemKind gold = spot_is_waiting(looter) ? ITEM_BIG_GOLD : ITEM_SMALL_GOLD;
        put_prize(looter, item_roll(gold, site->rng));
    }
    if (site->plan.shrine)
        put_in_the_open(looter, roll_bag_item(site, item.kind), TERRAIN_SHRINE, false);
}

bool loot_scatter(Site *site) {
    const FloorPlan *plan = &site->plan;
    Looter looter = {.site = site};
    put_prizes(&looter);
    if (site->has_vault)
        put_in_the_open(&looter, (Item){ITEM_KEY, 0}, TERRAIN_FLOOR, true);
    for (int i = 0; i < plan->notes; i++)
        put_in_the_open(&looter, (Item){ITEM_NOTE, plan->first_note + i}, TERRAIN_FLOOR, false);
    for (int i = 0; i < plan->loose_rations; i++)
        put_in_the_open(&looter, (Item){ITEM_RATION, plan->ration_food}, TERRAIN_FLOOR, true);
    for (int i = 0; i < plan->springs; i++)
        put_in_the_open(&looter, (Item){ITEM_NONE, 0}, TERRAIN_SPRING, false);
    ARRAY_FREE(looter.taken);
    return !looter.crowded;
}
