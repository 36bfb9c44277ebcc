#include "engine/rules/pickup.h"

#include "base/number.h"
#include "engine/content/story.h"
#include "engine/rules/report.h"
#include "engine/world/flood.h"

static Item item_underfoot(const Game *game) {
    return cell_item(grid_get(&game->grid, game->hero.at));
}

static Item lift(Game *game) {
    Item item = item_underfoot(game);
    cell_put_item(grid_edit(&game->grid, game->hero.at), (Item){0});
    return item;
}

static Event item_event(const Game *game, EventType type, Item item) {
    return event_with_item(event_at(type, game->hero.at), item);
}

/* Returns the food gained. */
static int eat(Hero *hero, Item ration) {
    int food = ration.stat;
    if (hero_has(hero, ITEM_RICE_BOWL))
        food += item_info(ITEM_RICE_BOWL)->power;
    food = clamp(hero->max_food - hero->food, 0, food);
    hero->food += food;
    return food;
}

static bool fits(const Hero *hero, Item item) {
    return item_info(item.kind)->item_class == CLASS_COUNTED || hero->bag_count < BAG_SLOTS;
}

static void take(Game *game) {
    Hero *hero = &game->hero;
    Item item = lift(game);
    Event event = item_event(game, EVENT_PICKUP, item);
    switch (item.kind) {
    case ITEM_SMALL_GOLD:
    case ITEM_BIG_GOLD:
        hero->gold += item.stat;
        event = event_with_amount(event, item.stat);
        break;
    case ITEM_RATION:
        event = event_with_amount(event, eat(hero, item));
        break;
    case ITEM_POTION:
        hero->potions++;
        break;
    case ITEM_KEY:
        hero->keys++;
        break;
    case ITEM_NOTE:
        event.type = EVENT_NOTE;
        event.item.stat %= NOTE_COUNT;
        hero->notes |= 1 << event.item.stat;
        break;
    default:
        hero->bag[hero->bag_count++] = item;
    }
    report(game, event);
}

void pickup_or_break(Game *game) {
    Item item = item_underfoot(game);
    if (item.kind == ITEM_NONE)
        return;
    if (fits(&game->hero, item))
        take(game);
    else
        report(game, item_event(game, EVENT_BAG_FULL, lift(game)));
}

int pickup_price(const Game *game) {
    if (grid_terrain(&game->grid, game->hero.at) != TERRAIN_SHRINE)
        return 0;
    return item_info(item_underfoot(game).kind)->price;
}

/* A shrine sells once, so that what is left on it can be taken back. */
static void pay(Game *game) {
    int price = pickup_price(game);
    if (price > 0) {
        game->hero.gold -= price;
        report(game, event_with_amount(item_event(game, EVENT_BUY, item_underfoot(game)), price));
    }
    if (grid_terrain(&game->grid, game->hero.at) == TERRAIN_SHRINE)
        grid_edit(&game->grid, game->hero.at)->terrain = TERRAIN_RUBBLE;
}

void pickup_or_leave(Game *game) {
    Item item = item_underfoot(game);
    if (item.kind == ITEM_NONE)
        return;
    if (item_is_spent(item)) {
        lift(game);
    } else if (pickup_price(game) > game->hero.gold) {
        report(game, event_with_amount(item_event(game, EVENT_OFFER, item), pickup_price(game)));
    } else if (!fits(&game->hero, item)) {
        report(game, item_event(game, EVENT_BAG_FULL, item));
    } else {
        pay(game);
        take(game);
    }
}

void pickup_drop(Game *game, int slot) {
    Hero *hero = &game->hero;
    Item dropped = hero->bag[slot];
    Item lying = item_underfoot(game);
    report(game, item_event(game, EVENT_DROP, dropped));
    pay(game);
    /* A swap leaves every other slot where the player's fingers know it. */
    if (item_info(lying.kind)->item_class != CLASS_COUNTED && !item_is_spent(lying)) {
        hero->bag[slot] = lying;
        report(game, item_event(game, EVENT_PICKUP, lying));
    } else {
        hero_empty_slot(hero, slot);
        pickup_or_leave(game);
    }
    cell_put_item(grid_edit(&game->grid, hero->at), dropped);
}

void pickup_drink_potion(Game *game) {
    Hero *hero = &game->hero;
    report(game, event_at(hero->potions > 0 ? EVENT_POTION_USED : EVENT_POTION_EMPTY, hero->at));
    if (hero->potions > 0) {
        hero->potions--;
        hero->health = hero->max_health;
    }
}

void item_land(Game *game, Point near, Item item) {
    Flood flood;
    flood_start(&flood, &game->grid, near, terrain_is_open);
    for (Point at; flood_next(&flood, &at);) {
        Cell cell = grid_get(&game->grid, at);
        if (cell.item == ITEM_NONE && monster_may_enter((Terrain)cell.terrain) &&
            !point_equal(at, game->hero.at)) {
            cell_put_item(grid_edit(&game->grid, at), item);
            return;
        }
    }
}
