#include "engine/rules/fire.h"

#include "engine/rules/bodies.h"
#include "engine/rules/chance.h"
#include "engine/rules/dust.h"
#include "engine/rules/effects.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

static bool is_flammable(const World *world, Point at) {
    return terrain_info(grid_terrain(&world->grid, at))->flammable;
}

bool fire_can_light(const World *world, Point at) {
    return terrain_is_bare(world, at) || is_flammable(world, at);
}

static void ignite(World *world, Point at, bool by_hero) {
    terrain_set(world, at, TERRAIN_FIRE);
    ARRAY_PUSH(world->fires, (Fire){at, FIRE_TURNS, by_hero});
    report(world, event_at(EVENT_IGNITE, at));
}

void fire_light(World *world, Point at) {
    dust_burst(world, at);
    if (fire_can_light(world, at))
        ignite(world, at, world->step.hero_is_acting);
}

void fire_put_out(World *world, Point at) {
    int kept = 0;
    for (int i = 0; i < world->fires.count; i++)
        if (!point_equal(world->fires.items[i].at, at))
            world->fires.items[kept++] = world->fires.items[i];
    world->fires.count = kept;
}

static void scorch(World *world, Fire fire) {
    Point at = fire.at;
    Monster *monster = monster_at(world, at);
    if (monster && !monster_is_fireproof(monster)) {
        effects_fire_if_seen(world, WHEN_BURNING, monster);
        harm_monster(world, monster, terrain_info(TERRAIN_FIRE)->damage,
                     fire.lit_by_hero ? HARM_BY_HEROS_DOING : HARM_BY_OTHER);
    }
    if (point_equal(at, world->hero.at))
        harm_hero_by_ground(world, TERRAIN_FIRE, FACT_FIRE, terrain_info(TERRAIN_FIRE)->damage);
}

static void spread(World *world, Fire fire) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++) {
        dust_burst(world, point_step(fire.at, way));
        if (is_flammable(world, point_step(fire.at, way)))
            ignite(world, point_step(fire.at, way), fire.lit_by_hero);
    }
}

static void clear_burnt_out(World *world) {
    int kept = 0;
    for (int i = 0; i < world->fires.count; i++) {
        Fire fire = world->fires.items[i];
        if (fire.turns_left > 0)
            world->fires.items[kept++] = fire;
        else
            terrain_set(world, fire.at, TERRAIN_ASH);
    }
    world->fires.count = kept;
}

static bool vent_blows_at(World *world, Point at) {
    return grid_terrain(&world->grid, at) == TERRAIN_VENT &&
           vents_blow_after(chance_beat(world, 0, VENT_PERIOD));
}

static void blow_vents(World *world) {
    int damage = terrain_info(TERRAIN_VENT)->power;
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        if (!monster_is_alive(monster) || !vent_blows_at(world, monster->at) ||
            monster_is_fireproof(monster))
            continue;
        report(world, event_at(EVENT_STEAM, monster->at));
        effects_fire_if_seen(world, WHEN_BURNING, monster);
        harm_monster(world, monster, damage, HARM_BY_OTHER);
    }
    if (vent_blows_at(world, world->hero.at)) {
        report(world, event_at(EVENT_STEAM, world->hero.at));
        harm_hero_by_ground(world, TERRAIN_VENT, FACT_FIRE, damage);
    }
}

void fire_burn(World *world) {
    blow_vents(world);
    for (int i = 0, burning = world->fires.count; i < burning; i++) {
        Fire fire = world->fires.items[i];
        world->fires.items[i].turns_left--;
        scorch(world, fire);
        spread(world, fire);
    }
    clear_burnt_out(world);
}
