#include "engine/rules/combat.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/report.h"

enum { FEWEST_ENEMIES = 2, MOST_ENEMIES = 4, HERO_HIT_PERCENT = 30, ENEMY_HIT_PERCENT = 10 };

int combat_roll(Game *game) {
    return rng_range(&game->dice, LOWEST_ROLL, HIGHEST_ROLL);
}

bool combat_blow_lands(const Monster *monster, int roll) {
    return roll > monster->speed;
}

int combat_hit_percent(const Monster *monster, int luck) {
    return clamp(HIGHEST_ROLL + luck - monster->speed, 0, HIGHEST_ROLL) * 100 / HIGHEST_ROLL;
}

static void win_exchange(Game *game, Monster *monster) {
    Hero *hero = &game->hero;
    monster->health -= hero->attack;
    bool killed = !monster_is_alive(monster);
    Event event = event_of_monster(killed ? EVENT_KILL : EVENT_GIVE_DAMAGE, monster);
    event.from = hero->at;
    report(game, killed ? event : event_with_amount(event, hero->attack));
    if (killed) {
        monster_remove(game, monster);
        hero->at = monster->at;
    }
}

static void lose_exchange(Game *game, const Monster *monster) {
    Event event = event_with_amount(event_of_monster(EVENT_TAKE_DAMAGE, monster), monster->attack);
    event.at = game->hero.at;
    event.of_attack = monster_info(monster->kind)->attack == ATTACK_RUST;
    report(game, event);
    if (event.of_attack)
        game->hero.attack = max_of(1, game->hero.attack - monster->attack);
    else
        hero_lose_health(game, monster->attack, monster_info(monster->kind)->name);
}

void combat_duel(Game *game, Monster *monster, int roll) {
    if (combat_blow_lands(monster, roll)) {
        win_exchange(game, monster);
        game->hero.kills += !monster_is_alive(monster);
    } else {
        lose_exchange(game, monster);
    }
}

static void enemies_strike(Game *game, int enemies) {
    for (int i = 0; i < enemies && game->state == STATE_PLAYING; i++) {
        if (!rng_percent(&game->dice, ENEMY_HIT_PERCENT))
            continue;
        report(game, event_with_amount(event_at(EVENT_GET_HIT, game->hero.at), 1));
        hero_lose_health(game, 1, "enemies");
    }
}

void combat_ambush(Game *game) {
    int enemies = rng_range(&game->dice, FEWEST_ENEMIES, MOST_ENEMIES);
    report(game, event_with_amount(event_at(EVENT_AMBUSH, game->hero.at), enemies));
    while (enemies > 0 && game->state == STATE_PLAYING) {
        bool hit = rng_percent(&game->dice, HERO_HIT_PERCENT);
        report(game, event_at(hit ? EVENT_HIT : EVENT_MISS, game->hero.at));
        enemies -= hit;
        game->hero.kills += hit;
        enemies_strike(game, enemies);
    }
}
