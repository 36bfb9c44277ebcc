#include "bot/expedition/shopping.h"

#include "base/number.h"
#include "bot/expedition/favours.h"
#include "bot/expedition/prices.h"
#include "engine/grid/rects.h"

enum {
    MARKET_SPAN = 4, /* between one stall and another, either way */
    FLOORS_OF_AN_EXCHANGE = 3,
    NEW_BLESSING_WORTH = 1100,
    LATE_BLESSING_WORTH = 400,
    HOARD_WORTH = 500,
    VAULT_WORTH = 700,
    MARKET_WORTH_OF_COIN = 6,
};

typedef struct {
    int worth, price;
} Deal;

static Deal deal_at(const View *view, Point at) {
    const Exchange *exchange = exchanges_find(&view->exchanges, at);
    Item item = view_item(view, at);
    Deal deal = {0, 1};
    if (exchange)
        deal = (Deal){FLOORS_OF_AN_EXCHANGE * worth_of_exchange(&view->hero, exchange),
                      max_of(exchange->price, 1)};
    else if (view_cell(view, at).terrain == TERRAIN_SHRINE && item.kind != ITEM_NONE)
        deal = (Deal){worth_of_item(view, item), max_of(view_listing(view, item.kind).price, 1)};
    return deal.price <= view->hero.gold ? deal : (Deal){0, 1};
}

int worth_of_buying(const Situation *now, Point at) {
    Deal deal = deal_at(now->view, at);
    bool is_last = vows_have(now->view->vows, VOW_THRIFT);
    FOR_EACH_CELL (other, rect_grown(rect_spanning(at, at), deal.worth > 0 ? MARKET_SPAN : 0)) {
        Deal rival = deal_at(now->view, other);
        if (is_last ? rival.worth > deal.worth
                    : (int64_t)rival.worth * deal.price > (int64_t)deal.worth * rival.price)
            return 0;
    }
    return max_of(deal.worth, 0);
}

/* It has no view of which region is kinder, and takes the nearer stairs. */
static int worth_of_way(const Situation *now, const Way *way) {
    const Hero *hero = &now->view->hero;
    switch (way->feature) {
    case FEATURE_ALTAR:
        if (now->view->denied & 1 << DENY_BLESSINGS)
            return 0;
        return hero->blessing_count < MOST_BLESSINGS ? NEW_BLESSING_WORTH : LATE_BLESSING_WORTH;
    case FEATURE_MARKET:
        return min_of(hero->gold, DEATH_PRICE) * MARKET_WORTH_OF_COIN;
    case FEATURE_SPRING:
        return min_of(hero->max_health - hero->health, 2 * SPRING_HEALING) * now->health_price * 2;
    case FEATURE_HOARD:
        return HOARD_WORTH;
    case FEATURE_VAULT:
        return VAULT_WORTH;
    default:
        return 0;
    }
}

bool stairs_will_do(const Situation *now, Point at) {
    const Ways *ways = &now->view->ways;
    const Way *way = ways_find(ways, at);
    for (int i = 0; way && i < ways->count; i++)
        if (worth_of_way(now, &ways->items[i]) > worth_of_way(now, way))
            return false;
    return true;
}
