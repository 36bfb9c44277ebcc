#include "engine/rules/harm.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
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

void heal_hero(World *world, int amount) {
    amount = min_of(amount, world->hero.max_health - world->hero.health);
    if (amount <= 0 || world->state != STATE_PLAYING)
        return;
    world->hero.health += amount;
    report(world, event_with_amount(event_at(EVENT_HEAL, world->hero.at), amount));
}

void wash_hero(World *world) {
    Hero *hero = &world->hero;
    if (hero->rust > 0)
        report(world, event_with_amount(event_at(EVENT_RUST_GONE, hero->at), hero->rust));
    hero->rust = 0;
}

/* Returns how much it takes off. */
static int spend_guard(World *world, int amount) {
    int taken = min_of(world->hero.guard, amount);
    if (taken > 0)
        report(world, event_with_amount(event_at(EVENT_GUARDED, world->hero.at), taken));
    world->hero.guard = 0;
    return taken;
}

void harm_hero(World *world, int amount, const char *cause, Event event) {
    Hero *hero = &world->hero;
    if (amount <= 0 || world->state != STATE_PLAYING)
        return;
    amount -= spend_guard(world, amount);
    if (amount == 0)
        return;
    event.type = EVENT_TAKE_DAMAGE;
    event.at = hero->at;
    report(world, event_with_amount(event, amount));
    world->step.damage_taken += amount;
    effects_fire(world, WHEN_HURT, NULL);
    hero->health = max_of(0, hero->health - amount);
    if (hero->health == 0)
        effects_fire(world, WHEN_DYING, NULL);
    if (hero->health == 0)
        hero_die(world, cause);
}

static void report_loss(World *world, EventType type, const Monster *monster, int amount) {
    Event event = event_along(event_of_monster(type, monster), monster->at, world->hero.at);
    report(world, event_with_amount(event, amount));
}

/* It leaves the last mouthful, so that theft alone never starves the hero. */
static void steal_food(World *world, Monster *thief, int wanted) {
    int stolen = clamp(world->hero.food - 1, 0, wanted);
    world->hero.food -= stolen;
    if (thief->carries.kind == ITEM_NONE)
        thief->carries = (Item){ITEM_RATION, 0};
    if (thief->carries.kind == ITEM_RATION)
        thief->carries.stat = min_of(thief->carries.stat + stolen, UINT8_MAX);
    thief->mood = MOOD_FLEEING;
    report_loss(world, EVENT_THEFT, thief, stolen);
}

void harm_hero_by(World *world, Monster *monster, const Intent *blow) {
    Hero *hero = &world->hero;
    int taken_before = world->step.damage_taken;
    harm_hero(world, hero_blow_damage(hero, blow->kind, blow->damage),
              monster_info(monster->kind)->name, event_of_monster(EVENT_TAKE_DAMAGE, monster));
    if (world->state != STATE_PLAYING)
        return;
    if (world->step.damage_taken > taken_before)
        effects_name_party(world, WHEN_HURT, monster);
    int rust = min_of(blow->attack_loss, hero_attack(hero) - 1);
    if (rust > 0) {
        hero->rust += rust;
        report_loss(world, EVENT_RUST, monster, rust);
    }
    if (blow->food_loss > 0)
        steal_food(world, monster, blow->food_loss);
    effects_fire(world, WHEN_STRUCK, monster);
}

static bool guardian_is_left(const World *world) {
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *monster = &world->monsters.items[i];
        if (monster_is_alive(monster) && monster_info(monster->kind)->guardian)
            return true;
    }
    return false;
}

static void unseal_stairs(World *world) {
    for (Point at = {0, 0}; at.y < world->grid.height; at.y++) {
        for (at.x = 0; at.x < world->grid.width; at.x++) {
            if (grid_terrain(&world->grid, at) != TERRAIN_SEALED_STAIRS)
                continue;
            grid_edit(&world->grid, at)->terrain = TERRAIN_STAIRS_DOWN;
            ARRAY_PUSH(world->step.learned, at);
            report(world, event_at(EVENT_UNSEAL, at));
        }
    }
}

void harm_kill(World *world, Monster *monster, HarmSource source) {
    bool by_hero = source != HARM_BY_OTHER || world->step.hero_is_acting;
    Event event = event_of_monster(by_hero ? EVENT_KILL : EVENT_MONSTER_DIED, monster);
    report(world,
           event_along(event, source == HARM_BY_HERO ? world->hero.at : monster->at, monster->at));
    monster_remove(world, monster);
    world->hero.kills += by_hero;
    if (monster->carries.kind != ITEM_NONE)
        item_land(world, monster->at, monster->carries);
    if (source == HARM_BY_HERO || (by_hero && world->rules.every_kill_counts))
        effects_fire(world, WHEN_KILLING, monster);
    if (source == HARM_BY_HERO)
        effects_fire(world, WHEN_SLAYING, monster);
    else if (by_hero)
        effects_fire_if_seen(world, WHEN_SLAYING, monster);
    if (monster_info(monster->kind)->guardian && !guardian_is_left(world))
        unseal_stairs(world);
}

static void rouse(Monster *monster) {
    if (monster->mood == MOOD_ASLEEP)
        monster->stunned = 0;
    if (monster->mood != MOOD_FLEEING)
        monster->mood = MOOD_HUNTING;
}

void harm_monster(World *world, Monster *monster, int amount, HarmSource source) {
    if (amount <= 0 || !monster_is_alive(monster))
        return;
    if (amount >= monster->health) {
        harm_kill(world, monster, source);
        return;
    }
    bool by_hero = source == HARM_BY_HERO;
    bool was_enraged = monster_is_enraged(monster);
    Event event = event_of_monster(by_hero ? EVENT_GIVE_DAMAGE : EVENT_MONSTER_HURT, monster);
    event.from = by_hero ? world->hero.at : monster->at;
    report(world, event_with_amount(event, amount));
    monster->health -= amount;
    rouse(monster);
    if (!was_enraged && monster_is_enraged(monster))
        report(world, event_of_monster(EVENT_ENRAGE, monster));
}
