#include "engine/rules/market.h"

#include "engine/grid/rects.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

#include <string.h>

enum { EXCHANGE_PRICE = 40 };

/* It must make two pairs that altars offer and that the hero lacks. */
static bool is_worth_offering(const World *world, Exchange exchange) {
    const Hero *hero = &world->hero;
    Blessing after[MOST_BLESSINGS];
    memcpy(after, hero->blessings, sizeof after);
    exchange_apply(&exchange, after);
    for (int i = 0; i < world->exchanges.count; i++)
        if (world->exchanges.items[i].first == exchange.first &&
            world->exchanges.items[i].second == exchange.second)
            return false;
    for (int i = 0; i < hero->blessing_count; i++)
        if (blessing_is_same_pair(hero->blessings[i], after[exchange.first]) ||
            blessing_is_same_pair(hero->blessings[i], after[exchange.second]))
            return false;
    return after[exchange.first].strength > 0 && after[exchange.second].strength > 0;
}

static void seat_priest(World *world, Point at, Rng *rng) {
    Exchange drawn = {0};
    int fitting = 0;
    for (Exchange tried = {at, 0, 0, EXCHANGE_PRICE}; tried.first < world->hero.blessing_count;
         tried.first++)
        for (tried.second = tried.first + 1; tried.second < world->hero.blessing_count;
             tried.second++)
            if (is_worth_offering(world, tried) && rng_range(rng, 0, fitting++) == 0)
                drawn = tried;
    if (fitting > 0)
        ARRAY_PUSH(world->exchanges, drawn);
    else
        terrain_set(world, at, TERRAIN_FLOOR);
}

void market_open(World *world, Rng *rng) {
    world->exchanges.count = 0;
    FOR_EACH_CELL (at, grid_whole(&world->grid))
        if (grid_terrain(&world->grid, at) == TERRAIN_PRIEST)
            seat_priest(world, at, rng);
}

void market_dismiss_priests(World *world) {
    for (int i = 0; i < world->exchanges.count; i++)
        terrain_set(world, world->exchanges.items[i].at, TERRAIN_FLOOR);
    world->exchanges.count = 0;
}

void market_exchange(World *world) {
    Hero *hero = &world->hero;
    const Exchange *exchange = exchanges_find(&world->exchanges, hero->at);
    if (!exchange || exchange->price > hero->gold)
        return;
    hero->gold -= exchange->price;
    exchange_apply(exchange, hero->blessings);
    report(world, event_with_amount(event_at(EVENT_BUY, hero->at), exchange->price));
    report(world, event_at(EVENT_EXCHANGED, hero->at));
    market_dismiss_priests(world);
    market_note_sale(world);
}

void market_note_sale(World *world) {
    if (!vows_have(world->rules.vows, VOW_THRIFT))
        return;
    market_dismiss_priests(world);
    FOR_EACH_CELL (at, grid_whole(&world->grid)) {
        if (grid_terrain(&world->grid, at) != TERRAIN_SHRINE)
            continue;
        terrain_set(world, at, TERRAIN_RUBBLE);
        cell_put_item(grid_edit(&world->grid, at), (Item){0});
    }
}
