#include "store/codecs/well_json.h"

#include "engine/describe.h"
#include "store/codecs/json_parts.h"

static json_t *blessing_json(Blessing blessing) {
    return json_pack("{s:s, s:s, s:i, s:s}", "when", blessing_when_names[blessing.when], "then",
                     blessing_then_names[blessing.then], "strength", blessing.strength, "text",
                     describe_blessing(blessing).text);
}

json_t *well_json_hero(const Hero *hero) {
    json_t *blessings = json_array();
    for (int i = 0; i < hero->blessing_count; i++)
        blessings = json_with_element(blessings, blessing_json(hero->blessings[i]));
    return json_pack("{s:s?, s:o, s:i, s:i, s:i, s:i}", "kind",
                     hero->kind == HERO_VILLAGER ? NULL : hero_info(hero->kind)->name, "blessings",
                     blessings, "guard", hero->guard, "might", hero->might, "sure_blows",
                     hero->sure_blows, "free_moves", hero->free_moves);
}

static json_t *offer_json(Point at, const char *kind, const char *text, json_t *price) {
    return json_pack("{s:i, s:i, s:s, s:s, s:o}", "x", at.x, "y", at.y, "kind", kind, "text", text,
                     "price", price);
}

static json_t *altar_json(const Hero *hero, const Offer *offer) {
    return json_with_fields(
        offer_json(offer->at, "altar", describe_offer(hero, offer).text, json_null()),
        json_pack("{s:o}", "blessing", blessing_json(offer->blessing)));
}

static json_t *exchange_json(const Hero *hero, const Exchange *exchange) {
    Hero after = *hero;
    exchange_apply(exchange, after.blessings);
    return json_with_fields(offer_json(exchange->at, "ware", describe_exchange(hero, exchange).text,
                                       json_integer(exchange->price)),
                            json_pack("{s:{s:[i, i], s:[o, o]}}", "exchange", "places",
                                      exchange->first, exchange->second, "blessings",
                                      blessing_json(after.blessings[exchange->first]),
                                      blessing_json(after.blessings[exchange->second])));
}

static json_t *ware_json(const View *view, Point at) {
    Item item = view_item(view, at);
    return json_with_fields(
        offer_json(at, "ware", describe_item(view->mode, item).title,
                   json_integer(view_listing(view, item.kind).price)),
        json_pack("{s:{s:s, s:i}}", "item", "kind", item_info(item.kind)->name, "stat", item.stat));
}

const char *well_json_feature(Feature feature) {
    return feature != FEATURE_NONE ? feature_names[feature] : NULL;
}

/* Those that win the game have no label, nor have the Village Well's. */
static json_t *stairs_json(const View *view, Point at) {
    Terrain terrain = view_cell(view, at).terrain;
    const Way *way = ways_find(&view->ways, at);
    Description label = way ? describe_way(way) : describe_terrain(terrain);
    return json_with_fields(offer_json(at, "stairs", label.text, json_null()),
                            json_pack("{s:s?, s:s?, s:b}", "region",
                                      way ? theme_names[way->theme] : NULL, "feature",
                                      way ? well_json_feature(way->feature) : NULL, "sealed",
                                      terrain == TERRAIN_SEALED_STAIRS));
}

json_t *well_json_offers(const View *view) {
    json_t *offers = json_array();
    for (int i = 0; i < view->offers.count; i++)
        offers = json_with_element(offers, altar_json(&view->hero, &view->offers.items[i]));
    for (int i = 0; i < view->exchanges.count; i++)
        offers = json_with_element(offers, exchange_json(&view->hero, &view->exchanges.items[i]));
    for (Point at = {0, 0}; at.y < view->height; at.y++) {
        for (at.x = 0; at.x < view->width; at.x++) {
            ViewCell cell = view_cell(view, at);
            if (cell.terrain == TERRAIN_SHRINE && cell.item != ITEM_NONE)
                offers = json_with_element(offers, ware_json(view, at));
            else if (terrain_info(cell.terrain)->ends_floor ||
                     cell.terrain == TERRAIN_SEALED_STAIRS)
                offers = json_with_element(offers, stairs_json(view, at));
        }
    }
    return offers;
}
