#include "engine/rules/pickup.h"

#include "base/number.h"
#include "engine/content/story.h"
#include "engine/grid/flood.h"
#include "engine/rules/effects.h"
#include "engine/rules/harm.h"
#include "engine/rules/lure.h"
#include "engine/rules/market.h"
#include "engine/rules/report.h"

static Item item_underfoot(const World *world) {
    return cell_item(grid_get(&world->grid, world->hero.at));
}

static Item lift(World *world) {
    Item item = item_underfoot(world);
    cell_put_item(grid_edit(&world->grid, world->hero.at), (Item){0});
    return item;
}

static Event item_event(const World *world, EventType type, Item item) {
    return event_with_item(event_at(type, world->hero.at), item);
}

/* Returns the food gained. */
static int eat(Hero *hero, Item ration) {
    int food = hero_adjust(hero, (Occasion){.when = WHEN_EATING}, ration.stat);
    food = clamp(hero->max_food - hero->food, 0, food);
    hero->food += food;
    return food;
}

static bool fits(const Hero *hero, Item item) {
    return item_info(item.kind)->item_class == CLASS_COUNTED || hero->bag_count < BAG_SLOTS;
}

/* It is left where it lies, and costs nothing. */
static bool is_of_no_use(const Hero *hero, Item item) {
    return (item.kind == ITEM_WHETSTONE && hero_weapon_slot(hero) < 0) ||
           (item.kind == ITEM_SALVE && hero->health == hero->max_health);
}

static Event whet(World *world, int attack) {
    Item *weapon = &world->hero.bag[hero_weapon_slot(&world->hero)];
    weapon->stat = min_of(weapon->stat + attack, UINT8_MAX);
    return event_with_amount(item_event(world, EVENT_WHET, *weapon), attack);
}

static void take(World *world) {
    Hero *hero = &world->hero;
    Item item = lift(world);
    Event event = item_event(world, EVENT_PICKUP, item);
    switch (item.kind) {
    case ITEM_SMALL_GOLD:
    case ITEM_BIG_GOLD:
        hero->gold += item.stat;
        event = event_with_amount(event, item.stat);
        break;
    case ITEM_RATION:
        event = event_with_amount(event, eat(hero, item));
        effects_fire(world, WHEN_FED, NULL);
        break;
    case ITEM_POTION:
        hero->potions++;
        break;
    case ITEM_SALVE:
        heal_hero(world, item_info(item.kind)->power);
        break;
    case ITEM_WHETSTONE:
        event = whet(world, item_info(item.kind)->power);
        break;
    case ITEM_KEY:
        hero->keys++;
        break;
    case ITEM_NOTE:
        event.type = EVENT_NOTE;
        event.item.stat %= MOST_NOTES;
        hero->notes |= 1 << event.item.stat;
        break;
    default:
        hero->bag[hero->bag_count++] = item;
    }
    report(world, event);
}

void pickup_or_break(World *world) {
    Item item = item_underfoot(world);
    if (item.kind == ITEM_NONE)
        return;
    if (fits(&world->hero, item))
        take(world);
    else
        report(world, item_event(world, EVENT_BAG_FULL, lift(world)));
}

/* What the item under the hero costs: 0 except on a shrine. */
static int pickup_price(const World *world) {
    if (grid_terrain(&world->grid, world->hero.at) != TERRAIN_SHRINE)
        return 0;
    return item_info(item_underfoot(world).kind)->price;
}

/* A shrine sells once, so that what is left on it can be taken back. */
static void pay(World *world) {
    int price = pickup_price(world);
    if (price > 0) {
        world->hero.gold -= price;
        report(world,
               event_with_amount(item_event(world, EVENT_BUY, item_underfoot(world)), price));
    }
    if (grid_terrain(&world->grid, world->hero.at) == TERRAIN_SHRINE)
        grid_edit(&world->grid, world->hero.at)->terrain = TERRAIN_RUBBLE;
    if (price > 0)
        market_note_sale(world);
}

void pickup_or_leave(World *world) {
    Item item = item_underfoot(world);
    if (item.kind == ITEM_NONE || is_of_no_use(&world->hero, item))
        return;
    if (lure_was_thrown_at(world, world->hero.at)) {
        lift(world);
    } else if (pickup_price(world) > world->hero.gold) {
        report(world, event_with_amount(item_event(world, EVENT_OFFER, item), pickup_price(world)));
    } else if (!fits(&world->hero, item)) {
        report(world, item_event(world, EVENT_BAG_FULL, item));
    } else {
        pay(world);
        take(world);
    }
}

void pickup_drop(World *world, int slot) {
    Hero *hero = &world->hero;
    Item dropped = hero->bag[slot];
    Item lying = item_underfoot(world);
    report(world, item_event(world, EVENT_DROP, dropped));
    pay(world);
    /* A swap leaves every other slot where the player's fingers know it. */
    if (item_info(lying.kind)->item_class != CLASS_COUNTED &&
        !lure_was_thrown_at(world, hero->at)) {
        hero->bag[slot] = lying;
        report(world, item_event(world, EVENT_PICKUP, lying));
    } else {
        hero_empty_slot(hero, slot);
        pickup_or_leave(world);
    }
    cell_put_item(grid_edit(&world->grid, hero->at), dropped);
}

const char *pickup_drop_refusal(const World *world, int slot) {
    if (world->hero.bag[slot].kind == ITEM_VOW_STONE)
        return "You have sworn to carry it";
    if (is_of_no_use(&world->hero, item_underfoot(world)) ||
        (item_underfoot(world).kind == ITEM_WHETSTONE && slot == hero_weapon_slot(&world->hero)))
        return "Something is lying here";
    return pickup_price(world) > world->hero.gold ? "You have too little gold for that" : NULL;
}

void pickup_drink_potion(World *world) {
    Hero *hero = &world->hero;
    report(world, event_at(hero->potions > 0 ? EVENT_POTION_USED : EVENT_POTION_EMPTY, hero->at));
    if (hero->potions > 0) {
        hero->potions--;
        /* A scar takes only health that was missing, so that a potion never hurts. */
        int scar = vows_number(world->rules.vows, VOW_SCARS);
        hero->max_health -= clamp(hero->max_health - hero->health, 0, scar);
        hero->health = hero->max_health;
    }
}

void item_land(World *world, Point near, Item item) {
    Flood flood;
    flood_start(&flood, &world->grid, near, terrain_is_open);
    for (Point at; flood_next(&flood, &at);) {
        Cell cell = grid_get(&world->grid, at);
        if (cell.item == ITEM_NONE && monster_may_enter((Terrain)cell.terrain) &&
            !point_equal(at, world->hero.at)) {
            cell_put_item(grid_edit(&world->grid, at), item);
            return;
        }
    }
}
