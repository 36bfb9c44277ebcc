#include "engine/rules/combat.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"
#include "engine/rules/report.h"

int combat_roll(World *world) {
    return chance_roll(world, true);
}

bool combat_blow_lands(const Monster *monster, int roll) {
    return roll > monster->speed;
}

int combat_hit_percent(const Monster *monster, int luck) {
    return clamp(HIGHEST_ROLL + luck - monster->speed, 0, HIGHEST_ROLL) * 100 / HIGHEST_ROLL;
}

static void win_exchange(World *world, Monster *monster) {
    Hero *hero = &world->hero;
    monster->health -= hero->attack;
    bool killed = !monster_is_alive(monster);
    Event event = event_of_monster(killed ? EVENT_KILL : EVENT_GIVE_DAMAGE, monster);
    event.from = hero->at;
    report(world, killed ? event : event_with_amount(event, hero->attack));
    if (killed) {
        monster_remove(world, monster);
        hero->at = monster->at;
    }
}

static void lose_exchange(World *world, const Monster *monster) {
    Event event = event_with_amount(event_of_monster(EVENT_TAKE_DAMAGE, monster), monster->attack);
    event.at = world->hero.at;
    event.of_attack = monster_info(monster->kind)->attack == ATTACK_RUST;
    report(world, event);
    if (event.of_attack)
        world->hero.attack = max_of(1, world->hero.attack - monster->attack);
    else
        hero_lose_health(world, monster->attack, monster_info(monster->kind)->name);
}

void combat_duel(World *world, Monster *monster, int roll) {
    if (combat_blow_lands(monster, roll)) {
        win_exchange(world, monster);
        world->hero.kills += !monster_is_alive(monster);
    } else {
        lose_exchange(world, monster);
    }
}
