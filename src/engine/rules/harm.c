#include "engine/rules/harm.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/pickup.h"
#include "engine/rules/report.h"

enum { BOLDEST_ATTACK = 30, VENGEANCE_STEPS = 3, FARTHEST_WARD = 2 };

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

bool monster_is_fireproof(const Monster *monster) {
    return monster_info(monster->kind)->fireproof || monster->trait == TRAIT_FIERY;
}

void heal_monster(World *world, Monster *monster, int amount) {
    amount = min_of(amount, monster->max_health - monster->health);
    monster->health += amount;
    if (amount > 0)
        report(world, event_with_amount(event_of_monster(EVENT_MONSTER_HEALED, monster), amount));
}

void monster_embolden(World *world, Monster *monster, int attack) {
    if (monster->attack == 0 || monster->attack >= BOLDEST_ATTACK)
        return;
    monster->attack += attack;
    report(world, event_with_amount(event_of_monster(EVENT_STOKED, monster), attack));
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

void harm_hero_by_ground(World *world, Terrain ground, Fact fact, int amount) {
    Event event = event_at(EVENT_TAKE_DAMAGE, world->hero.at);
    event.terrain = ground;
    amount = hero_adjust(&world->hero, (Occasion){WHEN_HARMED, fact_if(fact, true)}, amount);
    harm_hero(world, amount, terrain_info(ground)->name, event);
}

static void report_loss(World *world, EventType type, const Monster *monster, int amount) {
    Event event = event_along(event_of_monster(type, monster), monster->at, world->hero.at);
    report(world, event_with_amount(event, amount));
}

/* It leaves the last mouthful, so that theft alone never starves the hero. */
static void steal_food(World *world, Monster *thief, int wanted) {
    int stolen = clamp(world->hero.food - 1, 0, wanted);
    world->hero.food -= stolen;
    world->step.consulted.food = true;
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
            const Way *way = ways_find(&world->ways, at);
            grid_edit(&world->grid, at)->terrain =
                way && way->climbs ? TERRAIN_STAIRS_UP : TERRAIN_STAIRS_DOWN;
            ARRAY_PUSH(world->step.learned, at);
            report(world, event_at(EVENT_UNSEAL, at));
        }
    }
}

static void let_fall(World *world, const Monster *monster, HarmSource source) {
    Item load = monster->carries;
    if (load.kind == ITEM_RATION && source != HARM_BY_HERO)
        load.stat = max_of(1, load.stat - vows_number(world->rules.vows, VOW_WASTE));
    if (load.kind != ITEM_NONE)
        item_land(world, monster->at, load);
}

static void avenge(World *world, Point fallen) {
    Monster *near[MOST_NEAR];
    for (int i = 0, count = monsters_near(world, fallen, VENGEANCE_STEPS, near); i < count; i++)
        monster_embolden(world, near[i], vow_table[VOW_VENGEANCE].number);
}

void harm_kill(World *world, Monster *monster, HarmSource source) {
    bool by_hero = source != HARM_BY_OTHER || world->step.hero_is_acting;
    Event event = event_of_monster(by_hero ? EVENT_KILL : EVENT_MONSTER_DIED, monster);
    report(world,
           event_along(event, source == HARM_BY_HERO ? world->hero.at : monster->at, monster->at));
    monster_remove(world, monster);
    world->hero.kills += by_hero;
    let_fall(world, monster, source);
    if (vows_have(world->rules.vows, VOW_VENGEANCE))
        avenge(world, monster->at);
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

static bool is_warded(const World *world, const Monster *monster) {
    Monster *near[MOST_NEAR];
    for (int i = 0, count = monsters_near(world, monster->at, FARTHEST_WARD, near); i < count;
         i++) {
        const MonsterInfo *info = monster_info(near[i]->kind);
        if (info->wards && point_distance(near[i]->at, monster->at) <= info->reach)
            return true;
    }
    return false;
}

static int harm_that_gets_through(const World *world, const Monster *monster, int amount) {
    if (is_warded(world, monster))
        amount = (amount + 1) / 2;
    return monster->trait == TRAIT_PLATED ? max_of(1, amount - trait_table[TRAIT_PLATED].number)
                                          : amount;
}

static bool can_rise(const World *world, const Monster *monster) {
    Terrain ground = grid_terrain(&world->grid, monster->at);
    return monster_has_life_left(monster_info(monster->kind), monster->pattern_step) &&
           !terrain_is_water(ground) && ground != TERRAIN_FIRE;
}

static void rise(World *world, Monster *monster) {
    monster->pattern_step++;
    report(world, event_of_monster(EVENT_RISE, monster));
    heal_monster(world, monster, monster->max_health);
    monster_stun(monster, monster_info(monster->kind)->power);
}

void harm_monster(World *world, Monster *monster, int amount, HarmSource source) {
    if (amount <= 0 || !monster_is_alive(monster))
        return;
    amount = min_of(harm_that_gets_through(world, monster, amount), monster->health);
    if (amount == monster->health && !can_rise(world, monster)) {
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
    if (monster->health == 0)
        rise(world, monster);
    if (!was_enraged && monster_is_enraged(monster))
        report(world, event_of_monster(EVENT_ENRAGE, monster));
}
