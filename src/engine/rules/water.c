#include "engine/rules/water.h"

#include "base/number.h"
#include "engine/rules/bodies.h"
#include "engine/rules/effects.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

enum { STRANDED_TURNS = 3 };

const char *water_refusal(const World *world, Terrain wheel) {
    if (rules_deny(&world->rules, DENY_SLUICES))
        return "It is rusted fast";
    if (world->next_water != world->water || world->tide_period > 0)
        return "The water is already on the move";
    if (terrain_next_level(wheel, world->water) > HIGHEST_WATER)
        return "The water can rise no higher";
    return terrain_next_level(wheel, world->water) < 0 ? "There is no more water to drain" : NULL;
}

Terrain water_wheel_to_turn(const World *world) {
    return world->water < HIGHEST_WATER ? TERRAIN_SLUICE : TERRAIN_DRAIN;
}

void water_work(World *world, Terrain wheel, Point at) {
    Event event = event_at(EVENT_SLUICE, at);
    event.terrain = wheel;
    world->next_water = terrain_next_level(event.terrain, world->water);
    world->step.worked_sluice = true;
    report(world, event);
}

static void change_cell(World *world, Point at, Terrain terrain) {
    Terrain before = grid_terrain(&world->grid, at);
    Monster *monster = monster_at(world, at);
    if (before == TERRAIN_FIRE)
        fire_put_out(world, at);
    terrain_set(world, at, terrain);
    if (point_equal(at, world->hero.at) && !terrain_is_water(before))
        effects_fire(world, WHEN_ENTERING_WATER, NULL);
    if (monster && terrain_is_water(terrain))
        monster_meet_ground(world, monster);
    else if (monster && monster_info(monster->kind)->swims &&
             !monster_info(monster->kind)->guardian)
        monster_stun(monster, STRANDED_TURNS);
}

void water_spill(World *world, Point at) {
    Terrain terrain = grid_terrain(&world->grid, at);
    if (terrain_info(terrain)->floods && !terrain_is_water(terrain))
        change_cell(world, at, TERRAIN_WATER);
}

void water_bare(World *world, Point at, Terrain ground) {
    terrain_set(
        world, at,
        terrain_after_water(ground, grid_get(&world->grid, at).height, world->water, world->water));
}

static void move_water(World *world) {
    Event event = event_with_amount(event_at(EVENT_WATER, world->hero.at), world->next_water);
    event.terrain = world->next_water > world->water ? TERRAIN_SLUICE : TERRAIN_DRAIN;
    report(world, event);
    for (Point at = {0, 0}; at.y < world->grid.height; at.y++) {
        for (at.x = 0; at.x < world->grid.width; at.x++) {
            Cell cell = grid_get(&world->grid, at);
            Terrain terrain =
                terrain_after_water(cell.terrain, cell.height, world->water, world->next_water);
            if (terrain != cell.terrain)
                change_cell(world, at, terrain);
        }
    }
    world->water = world->next_water;
}

/* The rise is shown for a turn, as a sluice's is. */
static void count_tide(World *world) {
    if (--world->tide == 0 && world->water < HIGHEST_FLOOD)
        world->tide = world->tide_period;
    if (world->tide == 1)
        world->next_water = min_of(world->water + 1, HIGHEST_FLOOD);
}

void water_act(World *world) {
    if (world->next_water != world->water && !world->step.worked_sluice)
        move_water(world);
    if (world->tide > 0)
        count_tide(world);
    if (world->tide_period > 0 && grid_terrain(&world->grid, world->hero.at) == TERRAIN_DEEP_WATER)
        harm_hero_by_ground(world, TERRAIN_DEEP_WATER, FACT_ANY, FLOOD_DAMAGE);
    for (int i = 0; i < world->monsters.count; i++) {
        Monster *monster = &world->monsters.items[i];
        if (grid_terrain(&world->grid, monster->at) == TERRAIN_DEEP_WATER &&
            monster_can_drown(monster_info(monster->kind)))
            harm_monster(world, monster, DROWNING_DAMAGE, HARM_BY_HEROS_DOING);
    }
}
