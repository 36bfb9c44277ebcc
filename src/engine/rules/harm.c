#include "engine/rules/harm.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"

void monster_stun(Monster *monster, int more) {
    monster->intent = (Intent){.kind = INTENT_STUNNED};
    monster->stunned = max_of(monster->stunned, more);
}

bool monster_is_enraged(const Monster *monster) {
    return monster_info(monster->kind)->guardian && 2 * monster->health <= monster->max_health;
}

Intent monster_blow(const Monster *monster, IntentKind kind) {
    const MonsterInfo *info = monster_info(monster->kind);
    return (Intent){.kind = kind,
                    .damage = monster->attack,
                    .food_loss = info->attack == ATTACK_STEAL ? info->toll : 0,
                    .attack_loss = info->attack == ATTACK_RUST ? info->toll : 0};
}

void heal_hero(Game *game, int amount) {
    amount = min_of(amount, game->hero.max_health - game->hero.health);
    if (amount <= 0 || game->state != STATE_PLAYING)
        return;
    game->hero.health += amount;
    report(game, event_with_amount(event_at(EVENT_HEAL, game->hero.at), amount));
}

void harm_hero(Game *game, int amount, const char *cause, Event event) {
    Hero *hero = &game->hero;
    if (amount <= 0 || game->state != STATE_PLAYING)
        return;
    event.type = EVENT_TAKE_DAMAGE;
    event.at = hero->at;
    report(game, event_with_amount(event, amount));
    game->scratch.facts.damage_taken += amount;
    if (amount < hero->health || !hero_has(hero, ITEM_LOTUS)) {
        hero_lose_health(game, amount, cause);
        return;
    }
    hero_empty_slot(hero, hero_slot_of(hero, ITEM_LOTUS));
    hero->health = min_of(item_info(ITEM_LOTUS)->power, hero->max_health);
    report(game, event_at(EVENT_SAVED, hero->at));
}

static int damage_through_armour(const Hero *hero, const Intent *blow) {
    if (blow->damage == 0 || (blow->kind == INTENT_SHOT && hero_has(hero, ITEM_BUCKLER)) ||
        (blow->kind == INTENT_BURST && hero_has(hero, ITEM_ASH_CLOAK)))
        return 0;
    return max_of(1, blow->damage - hero_defence(hero));
}

static void report_loss(Game *game, EventType type, const Monster *monster, int amount) {
    Event event = event_along(event_of_monster(type, monster), monster->at, game->hero.at);
    report(game, event_with_amount(event, amount));
}

/* It leaves the last mouthful, so that theft alone never starves the hero. */
static void steal_food(Game *game, Monster *thief, int wanted) {
    int stolen = clamp(game->hero.food - 1, 0, wanted);
    game->hero.food -= stolen;
    if (thief->carries.kind == ITEM_NONE)
        thief->carries = (Item){ITEM_RATION, 0};
    if (thief->carries.kind == ITEM_RATION)
        thief->carries.stat = min_of(thief->carries.stat + stolen, UINT8_MAX);
    thief->mood = MOOD_FLEEING;
    report_loss(game, EVENT_THEFT, thief, stolen);
}

void harm_hero_by(Game *game, Monster *monster, const Intent *blow) {
    Hero *hero = &game->hero;
    harm_hero(game, damage_through_armour(hero, blow), monster_info(monster->kind)->name,
              event_of_monster(EVENT_TAKE_DAMAGE, monster));
    if (game->state != STATE_PLAYING)
        return;
    int rust = min_of(blow->attack_loss, hero_attack(hero) - 1);
    if (rust > 0) {
        hero->rust += rust;
        report_loss(game, EVENT_RUST, monster, rust);
    }
    if (blow->food_loss > 0)
        steal_food(game, monster, blow->food_loss);
    if (hero_has(hero, ITEM_THORN_COAT) && point_distance(monster->at, hero->at) == 1)
        harm_monster(game, monster, item_info(ITEM_THORN_COAT)->power, HARM_BY_OTHER);
}

static bool guardian_is_left(const Game *game) {
    for (int i = 0; i < game->monsters.count; i++) {
        const Monster *monster = &game->monsters.items[i];
        if (monster_is_alive(monster) && monster_info(monster->kind)->guardian)
            return true;
    }
    return false;
}

static void unseal_stairs(Game *game) {
    for (Point at = {0, 0}; at.y < game->grid.height; at.y++) {
        for (at.x = 0; at.x < game->grid.width; at.x++) {
            if (grid_terrain(&game->grid, at) != TERRAIN_SEALED_STAIRS)
                continue;
            grid_edit(&game->grid, at)->terrain = TERRAIN_STAIRS_DOWN;
            ARRAY_PUSH(game->scratch.learned, at);
            report(game, event_at(EVENT_UNSEAL, at));
        }
    }
}

void harm_kill(Game *game, Monster *monster, HarmSource source) {
    bool by_hero = source == HARM_BY_HERO;
    Event event = event_of_monster(by_hero ? EVENT_KILL : EVENT_MONSTER_DIED, monster);
    report(game, event_along(event, by_hero ? game->hero.at : monster->at, monster->at));
    monster_remove(game, monster);
    game->hero.kills += by_hero;
    if (monster->carries.kind != ITEM_NONE) {
        item_land(game, monster->at, monster->carries);
        if (by_hero && hero_has(&game->hero, ITEM_LEECH_TOOTH))
            heal_hero(game, item_info(ITEM_LEECH_TOOTH)->power);
    }
    if (monster_info(monster->kind)->guardian && !guardian_is_left(game))
        unseal_stairs(game);
}

static void rouse(Monster *monster) {
    if (monster->mood == MOOD_ASLEEP)
        monster->stunned = 0;
    if (monster->mood != MOOD_FLEEING)
        monster->mood = MOOD_HUNTING;
}

void harm_monster(Game *game, Monster *monster, int amount, HarmSource source) {
    if (amount <= 0 || !monster_is_alive(monster))
        return;
    if (amount >= monster->health) {
        harm_kill(game, monster, source);
        return;
    }
    bool by_hero = source == HARM_BY_HERO;
    bool was_enraged = monster_is_enraged(monster);
    Event event = event_of_monster(by_hero ? EVENT_GIVE_DAMAGE : EVENT_MONSTER_HURT, monster);
    event.from = by_hero ? game->hero.at : monster->at;
    report(game, event_with_amount(event, amount));
    monster->health -= amount;
    rouse(monster);
    if (!was_enraged && monster_is_enraged(monster))
        report(game, event_of_monster(EVENT_ENRAGE, monster));
}
