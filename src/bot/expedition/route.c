#include "bot/expedition/route.h"

#include "bot/expedition/favours.h"
#include "bot/expedition/prices.h"
#include "bot/expedition/shopping.h"
#include "bot/footing.h"

enum {
    CRUMBLING_PRICE = 4 * TURN_PRICE,
    WASTE_PRICE = 25 * TURN_PRICE,
    PASSING_PRICE = 2 * TURN_PRICE,
};

int route_ground_price(const Situation *now, Point to) {
    const View *view = now->view;
    const Hero *hero = &view->hero;
    ViewCell cell = view_cell(view, to);
    switch (cell.terrain) {
    case TERRAIN_ALTAR: {
        const Offer *favourite = favourite_offer(view);
        return favourite && point_equal(favourite->at, to) ? 0 : WASTE_PRICE;
    }
    case TERRAIN_DEEP_WATER:
        return (footing_cost(view, to) - 1) * TURN_PRICE +
               (view->tide_period > 0 ? FLOOD_DAMAGE * now->health_price : 0);
    case TERRAIN_WATER:
    case TERRAIN_WEB:
        return (footing_cost(view, to) - 1) * TURN_PRICE;
    case TERRAIN_FIRE:
    case TERRAIN_SPIKES: {
        bool burnt_out = cell.terrain == TERRAIN_FIRE && cell.seen != SEEN_NOW;
        int damage = burnt_out ? 0 : hero_terrain_damage(hero, cell.terrain);
        return damage >= hero->health ? DEATH_PRICE : damage * now->health_price;
    }
    case TERRAIN_CRUMBLING:
        return CRUMBLING_PRICE;
    case TERRAIN_SPRING:
        return hero->max_health - hero->health < SPRING_HEALING ? PASSING_PRICE : 0;
    case TERRAIN_SHRINE:
    case TERRAIN_PRIEST:
        return worth_of_buying(now, to) > 0 ? 0 : WASTE_PRICE;
    default:
        return 0;
    }
}

bool route_needs_digging(const View *view, Point to) {
    Terrain terrain = view_cell(view, to).terrain;
    return !terrain_info(terrain)->walkable && terrain_info(terrain)->opaque &&
           !terrain_moves_water(terrain) &&
           (terrain != TERRAIN_LOCKED_DOOR || view->hero.keys == 0);
}

static bool can_dig(const Hero *hero) {
    int slot = hero_slot_of(hero, ITEM_PICKAXE);
    return slot >= 0 && hero->bag[slot].stat > 0;
}

static int price_of_opening(const View *view, Point to) {
    Rect inside = {1, 1, view->width - 2, view->height - 2};
    ViewCell cell = view_cell(view, to);
    if (cell.terrain == TERRAIN_LOCKED_DOOR && view->hero.keys > 0)
        return 2 * TURN_PRICE;
    if (terrain_is_pillar(cell.terrain) && view->hero.kind == HERO_MASON &&
        !(view->denied & 1 << DENY_MOVE))
        return 2 * TURN_PRICE;
    if (cell.seen == SEEN_NEVER || !can_dig(&view->hero) || !route_needs_digging(view, to) ||
        !rect_contains(inside, to))
        return SEARCH_BLOCKED;
    return 2 * TURN_PRICE + price_of_use(&view->hero, ITEM_PICKAXE) +
           (view->well == WELL_DEEP ? WASTE_PRICE : 0);
}

static int ground_step_cost(const void *context, Point to) {
    const Situation *now = context;
    Terrain terrain = view_cell(now->view, to).terrain;
    if (terrain == TERRAIN_FLOOR)
        return TURN_PRICE;
    if (!terrain_info(terrain)->walkable)
        return price_of_opening(now->view, to);
    return terrain_info(terrain)->ends_floor ? STAIRS_PRICE
                                             : TURN_PRICE + route_ground_price(now, to);
}

/* One that stays put must be fought or gone round; the rest will have moved by then. */
static int price_of_company(const Situation *now, Point to) {
    const Hero *hero = &now->view->hero;
    int price = 0;
    for (int i = 0; i < view_known_count(now->view); i++) {
        const ViewMonster *monster = view_known_monster(now->view, i);
        int steps = point_distance(monster->at, to);
        if (steps > 2)
            continue;
        const MonsterInfo *info = monster_info(monster->kind);
        if (info->gait != GAIT_STILL && monster->mood != MOOD_ASLEEP)
            continue;
        if (steps == 0)
            price += price_of_kill(hero, monster, now->health_price);
        else if (info->rests == 0 && !info->guardian && intent_marks(&monster->intent, to))
            price += price_of_blow(hero, monster, now->health_price);
    }
    return price;
}

static int step_cost(const void *context, Point to) {
    int cost = ground_step_cost(context, to);
    return cost == SEARCH_BLOCKED ? cost : cost + price_of_company(context, to);
}

void route_search(const Situation *now) {
    search_start(&now->mind->search,
                 (SearchQuery){now->view, now->view->hero.at, step_cost, now, {0}});
}

void route_search_back(const Situation *now, Point goal, int margin) {
    Search *search = &now->mind->search;
    search_start(search, (SearchQuery){now->view, goal, step_cost, now, {0}});
    for (Point at; search_next(search, &at);) {
        int hero_cost = search_cost(search, now->view->hero.at);
        if (hero_cost != SEARCH_BLOCKED && search_cost(search, at) > hero_cost + margin)
            return;
    }
}
