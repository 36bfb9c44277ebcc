#include "bot/expedition/prices.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"

enum {
    HEALTH_WEIGHT = 7,
    FOOD_RESERVE = 30,
    POTION_PERCENT = 80, /* of full health that one gives, on average */
    MOST_POTIONS_COUNTED = 100,
    CHEAPEST_HEALTH = 8,
    DEAREST_HEALTH = 200,
    FLANKING_PRICE = 30,
    RUIN_PRICE = 2500,
    AMPLE_FOOD = 120,
    ATTACK_WORTH = 600,
    DEFENCE_WORTH = 1100,

    LEAST_SWAP_GAIN = 60,
    POTION_WORTH = 1200,
    KEY_WORTH = 300,
    NOTE_WORTH = 150,
    COIN_WORTH = 4,
    USE_WORTH_OF_COIN = 3,
    GEAR_WORTH_OF_COIN = 9,
};

/* Beyond its attack or defence; for a tool, of each use. These were measured. */
static const int known_worths[ITEM_COUNT] = {
    [ITEM_SPEAR] = 600,     [ITEM_AXE] = 200,          [ITEM_HAMMER] = 300,
    [ITEM_DAGGER] = 700,    [ITEM_SICKLE] = 400,       [ITEM_FLAIL] = 800,
    [ITEM_MAIL] = -500,     [ITEM_BUCKLER] = 1200,     [ITEM_THORN_COAT] = 900,
    [ITEM_BOOTS] = 150,     [ITEM_WADERS] = 400,       [ITEM_ASH_CLOAK] = 150,
    [ITEM_SLIPPERS] = 700,  [ITEM_LOADED_DIE] = 1200,  [ITEM_OWL_FEATHER] = 300,
    [ITEM_RICE_BOWL] = 900, [ITEM_LEECH_TOOTH] = 1100, [ITEM_LOTUS] = 800,
    [ITEM_BOMB] = 350,      [ITEM_LURE] = 120,         [ITEM_MIRROR] = 200,
    [ITEM_MAP] = 200,       [ITEM_FIRE_FLASK] = 120,   [ITEM_SLEEP_POWDER] = 250,
    [ITEM_GRAPPLE] = 60,    [ITEM_CALTROPS] = 80,      [ITEM_PICKAXE] = 80,
    [ITEM_CONCH] = 150,
};

/* Any other is taken to be as good as a shrine says. */
static int special_worth(ItemKind kind) {
    const ItemInfo *info = item_info(kind);
    if (known_worths[kind] != 0)
        return known_worths[kind];
    if (info->item_class == CLASS_TOOL)
        return info->price * USE_WORTH_OF_COIN;
    bool is_plain = kind <= ITEM_EQUIPMENT;
    return is_plain ? 0 : info->price * GEAR_WORTH_OF_COIN;
}

int health_with_potions(const Hero *hero) {
    int potions = min_of(hero->potions, MOST_POTIONS_COUNTED);
    return hero->health + potions * hero->max_health * POTION_PERCENT / 100;
}

int price_of_health(const Hero *hero) {
    int health = health_with_potions(hero);
    int price = HEALTH_WEIGHT * (hero->food - FOOD_RESERVE) / max_of(health, 1);
    return clamp(price, CHEAPEST_HEALTH, DEAREST_HEALTH);
}

static int price_of_toll(const ViewMonster *monster, int health_price) {
    const MonsterInfo *info = monster_info(monster->kind);
    return info->toll * (info->attack == ATTACK_STEAL ? TURN_PRICE / 2 : health_price);
}

int price_of_blow(const Hero *hero, const ViewMonster *monster, int health_price) {
    return hero_blow_damage(hero, INTENT_STRIKE, monster->attack) * health_price +
           price_of_toll(monster, health_price);
}

/* What the hero can lose in one fight, counting a potion. */
static int health_at_hand(const Hero *hero) {
    return hero->health + (hero->potions > 0 ? hero->max_health / 2 : 0);
}

int price_of_ruin(const Hero *hero, int loss, int hit_percent) {
    int price = loss > 0 ? RUIN_PRICE * clamp(hero->food, 0, AMPLE_FOOD) / AMPLE_FOOD : 0;
    for (int health = health_at_hand(hero); health > 0 && price > 0; health -= loss)
        price = price * (100 - hit_percent) / 100;
    return price;
}

int price_of_gamble(const Hero *hero, const ViewMonster *monster, int health_price) {
    int loss = hero_blow_damage(hero, INTENT_STRIKE, hero_counterblow(hero, monster->attack));
    int lost_roll = loss * health_price + price_of_toll(monster, health_price);
    int odds = max_of(monster->hit_percent, 1);
    return (lost_roll * (100 - odds) + TURN_PRICE * 100) / odds + price_of_ruin(hero, loss, odds);
}

int price_of_kill(const Hero *hero, const ViewMonster *monster, int health_price) {
    const MonsterInfo *info = monster_info(monster->kind);
    int blows = (monster->health - 1) / hero_attack(hero) + 1;
    int gamble = price_of_gamble(hero, monster, health_price);
    if (hero_info(hero->kind)->move)
        gamble = min_of(gamble, (hero_move_cost(hero) + 1) * TURN_PRICE);
    int flank = min_of(gamble, FLANKING_PRICE);
    if (info->attack == ATTACK_LUNGE || info->attack == ATTACK_POUNCE || info->rests > 1)
        return blows * flank;
    bool unwary = monster->mood == MOOD_ASLEEP || (monster->mood == MOOD_CALM && !info->hunter);
    return (blows - unwary) * gamble + unwary * flank;
}

static bool has_refills(const Hero *hero) {
    return hero->kind != HERO_VILLAGER;
}

static int use_worth(ItemKind tool) {
    return item_info(tool)->price / max_of(item_info(tool)->refill, 1);
}

static int weapon_worth(Item weapon) {
    return weapon.stat * ATTACK_WORTH + special_worth(weapon.kind);
}

int best_weapon_slot(const Hero *hero) {
    int best = hero_weapon_slot(hero);
    for (int slot = best + 1; best >= 0 && slot < hero->bag_count; slot++)
        if (item_info(hero->bag[slot].kind)->item_class == CLASS_WEAPON &&
            weapon_worth(hero->bag[slot]) > weapon_worth(hero->bag[best]))
            best = slot;
    return best;
}

/* One that refills is worth its slot for the floors to come, and a use of it is worth little. */
static int tool_worth(const Hero *hero, Item tool) {
    if (!has_refills(hero))
        return tool.stat * special_worth(tool.kind);
    return item_info(tool.kind)->price * GEAR_WORTH_OF_COIN * hero_full_uses(hero, tool.kind) /
               max_of(item_info(tool.kind)->refill, 1) +
           tool.stat * use_worth(tool.kind);
}

/* Only the best weapon and armour count, and a second of one charm adds nothing. */
int worth_of_bag(const Hero *hero) {
    int weapon = best_weapon_slot(hero);
    int worth = hero_defence(hero) * DEFENCE_WORTH;
    for (int slot = 0; slot < hero->bag_count; slot++) {
        Item item = hero->bag[slot];
        ItemClass item_class = item_info(item.kind)->item_class;
        if (item_class == CLASS_WEAPON)
            worth += slot == weapon ? weapon_worth(item) : 0;
        else if (item_class == CLASS_TOOL)
            worth += tool_worth(hero, item);
        else if (hero_slot_of(hero, item.kind) == slot ||
                 item_info(item.kind)->effects[0].then == THEN_REVIVE)
            worth += special_worth(item.kind);
    }
    return worth;
}

static int gain_in_slot(const Hero *hero, Item item, int slot) {
    Hero changed = *hero;
    changed.bag[slot] = item;
    changed.bag_count = max_of(hero->bag_count, slot + 1);
    return worth_of_bag(&changed) - worth_of_bag(hero);
}

int slot_to_swap(const View *view, Item item) {
    int best = -1;
    int best_gain = LEAST_SWAP_GAIN;
    for (int slot = 0; slot < view->hero.bag_count; slot++) {
        int gain = gain_in_slot(&view->hero, item, slot);
        if (gain > best_gain && view->hero.bag[slot].kind != ITEM_VOW_STONE) {
            best = slot;
            best_gain = gain;
        }
    }
    return best;
}

static bool shrine_is_ahead(const View *view) {
    const Campaign *campaign = campaign_of_view(view);
    for (int i = 0; i < campaign->floor_count; i++)
        if ((campaign->floors[i].shrine || campaign->floors[i].feature == FEATURE_MARKET) &&
            campaign->floors[i].place.depth >= view->depth)
            return true;
    return false;
}

int worth_of_item(const View *view, Item item) {
    const Hero *hero = &view->hero;
    switch (item.kind) {
    case ITEM_NONE:
        return 0;
    case ITEM_SMALL_GOLD:
    case ITEM_BIG_GOLD:
        return shrine_is_ahead(view) ? item.stat * COIN_WORTH : 0;
    case ITEM_RATION:
        return min_of(item.stat, hero->max_food - hero->food) * TURN_PRICE;
    case ITEM_POTION:
        return POTION_WORTH;
    case ITEM_SALVE:
        return min_of(item_info(item.kind)->power, hero->max_health - hero->health) * POTION_WORTH /
               hero->max_health;
    case ITEM_WHETSTONE:
        return hero_weapon_slot(hero) >= 0 ? item_info(item.kind)->power * ATTACK_WORTH : 0;
    case ITEM_KEY:
        return KEY_WORTH;
    case ITEM_NOTE:
        return NOTE_WORTH;
    default:
        break;
    }
    int slot = hero->bag_count < BAG_SLOTS ? hero->bag_count : slot_to_swap(view, item);
    return slot >= 0 ? gain_in_slot(hero, item, slot) : 0;
}

/* A full bag will soon have to make room, so its tools are spent more freely. */
int price_of_use(const Hero *hero, ItemKind tool) {
    if (has_refills(hero))
        return use_worth(tool);
    return hero->bag_count == BAG_SLOTS ? special_worth(tool) / 2 : special_worth(tool);
}
