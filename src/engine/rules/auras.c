#include "engine/rules/auras.h"

#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/report.h"

static bool is_off_balance(const Monster *monster) {
    return monster->stunned > 0 && monster->mood != MOOD_ASLEEP;
}

static void rally(World *world, const Monster *drummer) {
    Monster *near[MOST_NEAR];
    int count = monsters_near(world, drummer->at, monster_info(drummer->kind)->reach, near);
    for (int i = 0; i < count; i++) {
        if (!is_off_balance(near[i]))
            continue;
        near[i]->stunned = 0;
        report(world,
               event_along(event_of_monster(EVENT_RALLY, near[i]), drummer->at, near[i]->at));
    }
}

static bool was_hurt(const World *world, const Monster *monster) {
    for (int i = 0; i < world->step.events.count; i++) {
        const Event *event = &world->step.events.items[i];
        if (event->monster_id == monster->id &&
            (event->type == EVENT_GIVE_DAMAGE || event->type == EVENT_MONSTER_HURT))
            return true;
    }
    return false;
}

static void show_trait(World *world, Monster *elite) {
    int number = trait_table[elite->trait].number;
    if (elite->trait == TRAIT_STEADY && is_off_balance(elite))
        elite->stunned = 0;
    else if (elite->trait == TRAIT_MENDING && !was_hurt(world, elite))
        heal_monster(world, elite, number);
    else if (elite->trait == TRAIT_HUNGRY && point_distance(elite->at, world->hero.at) == 1)
        world->hero.food -= number;
}

void auras_act(World *world) {
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        if (monster->intent.kind == INTENT_RALLY)
            rally(world, monster);
        if (monster->trait != TRAIT_NONE && monster_is_alive(monster))
            show_trait(world, monster);
    }
}
