#include "engine/rules/effects.h"

#include "base/number.h"
#include "engine/rules/boons.h"
#include "engine/rules/report.h"
#include "engine/rules/senses.h"

static unsigned facts_about(const World *world, const Monster *monster) {
    if (!monster)
        return 0;
    return fact_if(FACT_ADJACENT, point_distance(monster->at, world->hero.at) == 1) |
           fact_if(FACT_LADEN, monster->carries.kind != ITEM_NONE) |
           fact_if(FACT_FACING_AWAY, point_toward(world->hero.at, monster->at) == monster->facing) |
           fact_if(FACT_WET, terrain_is_water(grid_terrain(&world->grid, monster->at))) |
           fact_if(FACT_FAILING, monster->health <= FAILING_HEALTH);
}

static void revive(World *world, Answer answer) {
    Hero *hero = &world->hero;
    report(world, event_with_item(event_at(EVENT_SAVED, hero->at), hero->bag[answer.slot]));
    hero_empty_slot(hero, answer.slot);
    hero->health = min_of(answer.effect->strength, hero->max_health);
}

void effects_name_party(World *world, When when, const Monster *monster) {
    int *party = &world->step.parties[(int)when - FIRST_BLESSING_WHEN];
    if (monster && *party == 0)
        *party = 1 + (int)(monster - world->monsters.items);
}

void effects_fire(World *world, When when, Monster *monster) {
    if ((int)when >= FIRST_BLESSING_WHEN && world->hero.blessing_count > 0) {
        world->step.occasions |= 1U << (unsigned)((int)when - FIRST_BLESSING_WHEN);
        effects_name_party(world, when, monster);
    }
    Occasion occasion = {when, facts_about(world, monster)};
    for (Answer answer = {0}; hero_next_answer(&world->hero, occasion, &answer);) {
        if (answer.effect->then == THEN_REVIVE) {
            revive(world, answer);
            return;
        }
        if (boon_applies(world, answer.effect, monster))
            boon_grant(world, answer.effect, monster);
    }
}

void effects_fire_if_seen(World *world, When when, Monster *monster) {
    if (hero_sees(world, monster->at))
        effects_fire(world, when, monster);
}

static Monster *nearest_awake_in_sight(const World *world) {
    Monster *nearest = NULL;
    int fewest_steps = FARTHEST_BLOW + 1;
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        int steps = point_distance(monster->at, world->hero.at);
        if (steps < fewest_steps && monster->health > 0 && monster->mood != MOOD_ASLEEP &&
            hero_sees(world, monster->at)) {
            nearest = monster;
            fewest_steps = steps;
        }
    }
    return nearest;
}

static Monster *that_monster(const World *world, int when) {
    int party = world->step.parties[when];
    if (party > 0 && world->monsters.items[party - 1].health > 0)
        return &world->monsters.items[party - 1];
    return nearest_awake_in_sight(world);
}

static bool try_blessing(World *world, int place) {
    Blessing *blessing = &world->hero.blessings[place];
    Step *step = &world->step;
    if (!(step->occasions & 1U << (unsigned)blessing->when) ||
        (step->blessings_fired & 1U << (unsigned)place))
        return false;
    Effect effect = blessing_effect(*blessing);
    int limit = blessing_limit(effect.then);
    Monster *target = boon_needs_monster(effect.then) ? that_monster(world, blessing->when) : NULL;
    if ((limit > 0 && blessing->firings >= limit) || !boon_applies(world, &effect, target))
        return false;
    step->blessings_fired |= 1U << (unsigned)place;
    blessing->firings += limit > 0;
    Event event = target ? event_of_monster(EVENT_BLESSING, target)
                         : event_at(EVENT_BLESSING, world->hero.at);
    event.from = world->hero.at;
    report(world, event_with_amount(event, place));
    boon_grant(world, &effect, target);
    return true;
}

void effects_settle(World *world) {
    Step *step = &world->step;
    if (step->occasions == 0)
        return;
    step->hero_is_acting = true;
    for (int place = 0; place < world->hero.blessing_count && world->state == STATE_PLAYING;)
        place = try_blessing(world, place) ? 0 : place + 1;
    step->hero_is_acting = false;
    step->occasions = 0;
    for (int when = 0; when < BLESSING_WHENS; when++)
        step->parties[when] = 0;
}
