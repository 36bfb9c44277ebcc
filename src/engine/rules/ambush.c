#include "engine/rules/ambush.h"

#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"
#include "engine/rules/report.h"

enum { FEWEST_ENEMIES = 2, MOST_ENEMIES = 4, HERO_HIT_PERCENT = 30, ENEMY_HIT_PERCENT = 10 };
enum { MOST_ENEMY_HEALTH = 3 };

typedef struct {
    int name; /* 0 without pools */
    int health;
} Enemy;

/* The hero takes them on in order. */
typedef struct {
    Enemy enemies[MOST_ENEMIES];
    int count, fallen;
} Band;

static Event event_of_enemy(const World *world, EventType type, const Enemy *enemy) {
    Event event = event_at(type, world->hero.at);
    event.enemy = enemy->name;
    return event;
}

/* Names are taken at a stride that is prime to their number, so that no two are alike. */
static void give_pools(World *world, Band *band) {
    enum { NAMES = ENEMY_NAME_COUNT - 1 };
    int first = rng_range(&world->dice, 0, NAMES - 1);
    int stride = 1 + 2 * rng_range(&world->dice, 0, NAMES / 2 - 1);
    for (int i = 0; i < band->count; i++) {
        Enemy *enemy = &band->enemies[i];
        enemy->name = 1 + (first + i * stride) % NAMES;
        enemy->health = rng_range(&world->dice, 1, MOST_ENEMY_HEALTH);
        report(world, event_with_amount(event_of_enemy(world, EVENT_ENEMY, enemy), enemy->health));
    }
}

static void hero_strikes(World *world, Band *band) {
    Enemy *enemy = &band->enemies[band->fallen];
    if (!chance_percent_at_best(world, HERO_HIT_PERCENT, true)) {
        report(world, event_of_enemy(world, EVENT_MISS, enemy));
        return;
    }
    enemy->health--;
    Event hit = event_of_enemy(world, EVENT_HIT, enemy);
    report(world, enemy->name ? event_with_amount(hit, enemy->health) : hit);
    if (enemy->health > 0)
        return;
    if (enemy->name)
        report(world, event_of_enemy(world, EVENT_KILL, enemy));
    band->fallen++;
    world->hero.kills++;
}

static void enemies_strike(World *world, const Band *band) {
    for (int i = band->fallen; i < band->count && world->state == STATE_PLAYING; i++) {
        if (!chance_percent_at_best(world, ENEMY_HIT_PERCENT, false))
            continue;
        Event blow = event_of_enemy(world, EVENT_GET_HIT, &band->enemies[i]);
        report(world, event_with_amount(blow, 1));
        hero_lose_health(world, 1, "enemies");
    }
}

void ambush_fight(World *world) {
    Band band = {.count = rng_range(&world->dice, FEWEST_ENEMIES, MOST_ENEMIES)};
    for (int i = 0; i < band.count; i++)
        band.enemies[i].health = 1;
    report(world, event_with_amount(event_at(EVENT_AMBUSH, world->hero.at), band.count));
    if (rules_have(&world->rules, EXTRA_POOLS))
        give_pools(world, &band);
    while (band.fallen < band.count && world->state == STATE_PLAYING) {
        hero_strikes(world, &band);
        enemies_strike(world, &band);
    }
}
