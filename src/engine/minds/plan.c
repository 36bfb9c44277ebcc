#include "engine/minds/plan.h"

#include "engine/minds/attacks.h"
#include "engine/minds/gaits.h"
#include "engine/minds/marks.h"
#include "engine/rules/bodies.h"
#include "engine/rules/lure.h"
#include "engine/rules/senses.h"

#include <limits.h>

enum { WAKING_STEPS = 2, GUARDIAN_WAKING_STEPS = 4 };

/* How near the hero must come. */
static int noticing_steps(const World *world, const Monster *monster) {
    const MonsterInfo *info = monster_info(monster->kind);
    if (info->guardian)
        return GUARDIAN_WAKING_STEPS;
    if (monster->mood == MOOD_ASLEEP)
        return hero_adjust(&world->hero, (Occasion){.when = WHEN_WAKING}, WAKING_STEPS);
    if (!info->hunter)
        return 0;
    bool faces_away = point_toward(world->hero.at, monster->at) == monster->facing;
    Occasion noticed = {WHEN_NOTICED, fact_if(FACT_FACING_AWAY, faces_away)};
    return hero_adjust(&world->hero, noticed, INT_MAX);
}

static bool notices_hero(const World *world, const Monster *monster) {
    int steps = steps_to_hero(world, monster);
    return steps <= 2 * LANTERN_RADIUS && steps <= noticing_steps(world, monster) &&
           sees_hero(world, monster);
}

/* An encounter fights as one: whoever sees the hero joins a neighbour's chase. */
static bool joins_chase(const World *world, const Monster *monster) {
    int steps = world->rules.rousing_steps;
    if (steps == 0 || monster->mood != MOOD_CALM || monster_info(monster->kind)->guardian ||
        !sees_hero(world, monster))
        return false;
    for (int i = 0; i < world->monsters.count; i++) {
        const Monster *other = &world->monsters.items[i];
        if (monster_is_alive(other) && other->mood == MOOD_HUNTING &&
            point_distance(other->at, monster->at) <= steps)
            return true;
    }
    return false;
}

static void update_mood(const World *world, Monster *monster) {
    if (monster->mood == MOOD_CALM || monster->mood == MOOD_ASLEEP) {
        if (notices_hero(world, monster) || joins_chase(world, monster))
            monster->mood = MOOD_HUNTING;
    } else if (point_distance(monster->at, world->hero.at) > FLOOD_RANGE) {
        monster->mood = MOOD_CALM;
    }
}

static bool is_lured(const World *world, const Monster *monster) {
    return lure_is_ringing(world) && !monster_info(monster->kind)->guardian &&
           point_distance(monster->at, world->lure) <= item_info(ITEM_LURE)->power;
}

static void choose(Trails *trails, Monster *monster) {
    World *world = trails->world;

    if (monster->mood == MOOD_ASLEEP)
        monster->intent.kind = INTENT_SLEEP;
    else if (monster->rests > 0)
        monster->rests--;
    else if (is_lured(world, monster))
        gait_follow_lure(trails, monster);
    else if (monster->mood == MOOD_FLEEING)
        gait_flee(trails, monster);
    else if (monster->mood == MOOD_CALM)
        gait_roam(trails, monster);
    else if (!attack_plan(world, monster))
        gait_hunt(trails, monster);
}

static void plan(Trails *trails, Monster *monster) {
    monster->dazed -= monster->dazed > 0;
    if (monster->intent.kind == INTENT_FORETELL && monster->stunned == 0) {
        monster->intent.kind = INTENT_STRIKE;
        return;
    }
    monster->intent = (Intent){.kind = INTENT_WAIT};
    if (monster->stunned > 0) {
        monster->stunned--;
        monster->intent.kind = monster->mood == MOOD_ASLEEP ? INTENT_SLEEP : INTENT_STUNNED;
        return;
    }
    update_mood(trails->world, monster);
    choose(trails, monster);
}

static Rng dice_for_position(const World *world) {
    uint64_t position = (uint64_t)grid_index(&world->grid, world->hero.at);
    for (int i = 0; i < world->monsters.count; i++)
        if (monster_is_alive(&world->monsters.items[i]))
            position = rng_next(&(Rng){position}) +
                       (uint64_t)grid_index(&world->grid, world->monsters.items[i].at);
    return (Rng){position};
}

void monsters_plan(World *world) {
    Trails trails;
    if (world->rules.fixed_dice)
        world->dice = dice_for_position(world);
    trails_start(&trails, world);
    for (int i = 0; i < world->monsters.count; i++)
        if (monster_is_alive(&world->monsters.items[i]))
            plan(&trails, &world->monsters.items[i]);
}
