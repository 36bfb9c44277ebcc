#include "engine/rules/effects.h"

#include "base/number.h"
#include "engine/rules/harm.h"
#include "engine/rules/report.h"

static unsigned facts_about(const World *world, const Monster *monster) {
    if (!monster)
        return 0;
    return fact_if(FACT_ADJACENT, point_distance(monster->at, world->hero.at) == 1) |
           fact_if(FACT_LADEN, monster->carries.kind != ITEM_NONE) |
           fact_if(FACT_FACING_AWAY, point_toward(world->hero.at, monster->at) == monster->facing);
}

static void revive(World *world, Answer answer) {
    Hero *hero = &world->hero;
    report(world, event_with_item(event_at(EVENT_SAVED, hero->at), hero->bag[answer.slot]));
    hero_empty_slot(hero, answer.slot);
    hero->health = min_of(answer.effect->strength, hero->max_health);
}

void effects_fire(World *world, When when, Monster *monster) {
    Hero *hero = &world->hero;
    Occasion occasion = {when, facts_about(world, monster)};
    for (Answer answer = {0}; hero_next_answer(hero, occasion, &answer);) {
        int strength = answer.effect->strength;
        switch (answer.effect->then) {
        case THEN_HEAL:
            heal_hero(world, strength);
            break;
        case THEN_FEED:
            hero->food = min_of(hero->food + strength, hero->max_food);
            break;
        case THEN_TIRE:
            hero->food -= strength;
            break;
        case THEN_HURT_MONSTER:
            if (monster)
                harm_monster(world, monster, strength, HARM_BY_HEROS_DOING);
            break;
        case THEN_REVIVE:
            revive(world, answer);
            return;
        default:
            break;
        }
    }
}
