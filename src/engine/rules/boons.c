#include "engine/rules/boons.h"

#include "base/number.h"
#include "engine/grid/flood.h"
#include "engine/rules/bending.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"
#include "engine/rules/water.h"

#include <limits.h>

enum { COLLISION_DAMAGE = 2, SHOCK_IN_WATER = 2 };

static void shove(World *world, Monster *monster, int cells) {
    Direction way = point_toward(world->hero.at, monster->at);
    for (int shoved = 0; shoved < cells && monster_is_alive(monster); shoved++) {
        if (!monster_shove(world, monster, way)) {
            harm_monster(world, monster, COLLISION_DAMAGE, HARM_BY_HEROS_DOING);
            return;
        }
    }
}

/* A blessing costs no food, so the monster must get to make its next move, not only to show it. */
static void daze(Monster *monster, int moves) {
    bend_daze(monster, moves);
    monster->dazed = monster->stunned + 2;
}

static void flood_round(World *world, Point middle) {
    water_spill(world, middle);
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        water_spill(world, point_step(middle, way));
}

static void jolt(World *world, Monster *monster, int damage) {
    report(world, event_of_monster(EVENT_SHOCK, monster));
    harm_monster(world, monster, damage, HARM_BY_HEROS_DOING);
}

static void shock(World *world, Monster *monster, int strength) {
    if (!terrain_is_water(grid_terrain(&world->grid, monster->at))) {
        jolt(world, monster, strength);
        return;
    }
    Flood flood;
    flood_start(&flood, &world->grid, monster->at, terrain_is_water);
    for (Point at; flood_next(&flood, &at);)
        if (monster_at(world, at))
            jolt(world, monster_at(world, at), SHOCK_IN_WATER * strength);
}

/* The first tool that has fewer uses than stairs would give it; -1 if there is none. */
static int slot_to_recharge(const Hero *hero) {
    for (int slot = 0; slot < hero->bag_count; slot++) {
        const ItemInfo *info = item_info(hero->bag[slot].kind);
        if (info->item_class == CLASS_TOOL &&
            hero->bag[slot].stat < hero_full_uses(hero, hero->bag[slot].kind))
            return slot;
    }
    return -1;
}

void boon_refill_tools(World *world) {
    Hero *hero = &world->hero;
    int most = vows_have(world->rules.vows, VOW_WEAR) ? vow_table[VOW_WEAR].number : INT_MAX;
    int given = 0;
    for (; given < most && slot_to_recharge(hero) >= 0; given++)
        hero->bag[slot_to_recharge(hero)].stat++;
    if (given > 0)
        report(world, event_with_amount(event_at(EVENT_REFILL, hero->at), given));
}

bool boon_needs_monster(Then then) {
    return then == THEN_HURT_MONSTER || (then >= THEN_STUN && then <= THEN_SHOCK);
}

bool boon_applies(const World *world, const Effect *effect, const Monster *monster) {
    const Hero *hero = &world->hero;
    if (boon_needs_monster(effect->then) && !(monster && monster_is_alive(monster)))
        return false;
    switch (effect->then) {
    case THEN_GUARD:
        return hero->guard < effect->strength;
    case THEN_MIGHT:
        return hero->might < effect->strength;
    case THEN_SURE:
        return hero->sure_blows < effect->strength;
    case THEN_FREE:
        return hero->free_moves < effect->strength;
    case THEN_STUN:
    case THEN_TURN:
        return monster && monster->dazed == 0;
    case THEN_WEB:
        return monster && monster_can_be_webbed(monster) && terrain_is_bare(world, monster->at);
    case THEN_BURN:
        return monster && fire_can_light(world, monster->at);
    case THEN_SPIKES:
        return terrain_can_be_blocked(world, world->step.hero_began); /* never the way back */
    case THEN_RECHARGE:
        return slot_to_recharge(hero) >= 0;
    default:
        return true;
    }
}

static void grant_to_hero(World *world, Then then, int strength) {
    Hero *hero = &world->hero;
    switch (then) {
    case THEN_HEAL:
        heal_hero(world, strength);
        break;
    case THEN_TIRE:
        hero->food -= strength;
        break;
    case THEN_ENRICH:
        hero->gold += strength;
        break;
    case THEN_FEED:
        hero->food = min_of(hero->food + strength, hero->max_food);
        effects_fire(world, WHEN_FED, NULL);
        break;
    case THEN_GUARD:
        hero->guard = strength;
        break;
    case THEN_MIGHT:
        hero->might = strength;
        break;
    case THEN_SURE:
        hero->sure_blows = strength;
        break;
    case THEN_FREE:
        hero->free_moves = strength;
        break;
    case THEN_SPIKES:
        terrain_set(world, world->step.hero_began, TERRAIN_SPIKES);
        break;
    case THEN_RECHARGE:
        hero->bag[slot_to_recharge(hero)].stat++;
        break;
    default:
        break;
    }
}

static void grant_against(World *world, Monster *monster, Then then, int strength) {
    switch (then) {
    case THEN_HURT_MONSTER:
        harm_monster(world, monster, strength, HARM_BY_HEROS_DOING);
        break;
    case THEN_STUN:
        monster_stun(monster, 0);
        daze(monster, strength - 1);
        break;
    case THEN_TURN:
        bend_turn(world, monster, 2);
        daze(monster, 1);
        break;
    case THEN_SHOVE:
        shove(world, monster, strength);
        break;
    case THEN_WEB:
        terrain_set(world, monster->at, TERRAIN_WEB);
        break;
    case THEN_BURN:
        fire_light(world, monster->at);
        break;
    case THEN_FLOOD:
        flood_round(world, monster->at);
        break;
    case THEN_SHOCK:
        shock(world, monster, strength);
        break;
    default:
        break;
    }
}

void boon_grant(World *world, const Effect *effect, Monster *monster) {
    if (boon_needs_monster(effect->then))
        grant_against(world, monster, effect->then, effect->strength);
    else
        grant_to_hero(world, effect->then, effect->strength);
}
