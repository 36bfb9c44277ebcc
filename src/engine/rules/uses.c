#include "engine/rules/uses.h"

#include "base/number.h"
#include "engine/rules/bending.h"
#include "engine/rules/bodies.h"
#include "engine/rules/boons.h"
#include "engine/rules/dust.h"
#include "engine/rules/fire.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/lure.h"
#include "engine/rules/report.h"
#include "engine/rules/water.h"

void use_explode(const Use *use) {
    World *world = use->world;
    Occasion blast = {WHEN_HARMED, fact_if(FACT_BLAST, true)};
    report(world, event_at(EVENT_BLAST, use->aim.landing));
    for (int i = 0; i < use->aim.cell_count; i++) {
        Point at = use->aim.cells[i];
        if (monster_at(world, at))
            harm_monster(world, monster_at(world, at), use->info->power, HARM_BY_HERO);
        if (point_equal(at, world->hero.at))
            harm_hero(world, hero_adjust(&world->hero, blast, use->info->power), use->info->name,
                      event_with_item(event_at(EVENT_BLAST, at), (Item){ITEM_BOMB, 0}));
        dust_burst(world, at);
        if (terrain_info(grid_terrain(&world->grid, at))->flammable)
            fire_light(world, at);
    }
}

void use_spill_fire(const Use *use) {
    World *world = use->world;
    for (int i = 0; i < use->aim.cell_count; i++) {
        fire_light(world, use->aim.cells[i]);
        Monster *monster = monster_at(world, use->aim.cells[i]);
        if (monster && world->rules.keen_tools)
            harm_monster(world, monster, use->info->power, HARM_BY_HEROS_DOING);
    }
}

void use_set_lure(const Use *use) {
    lure_set(use->world, use->aim.landing, use->info->power);
}

void use_swap_places(const Use *use) {
    Monster *monster = monster_at(use->world, use->aim.landing);
    monster_move(use->world, monster, use->world->hero.at);
    monster_stun(monster, use->info->power);
    hero_enter(use->world, use->aim.landing);
    monster_meet_ground(use->world, monster);
}

void use_read_map(const Use *use) {
    World *world = use->world;
    for (Point at = {0, 0}; at.y < world->grid.height; at.y++)
        for (at.x = 0; at.x < world->grid.width; at.x++)
            if (grid_terrain(&world->grid, at) != TERRAIN_ROCK)
                ARRAY_PUSH(world->step.learned, at);
}

void use_scatter_powder(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Monster *monster = monster_at(use->world, use->aim.cells[i]);
        if (!monster)
            continue;
        monster_stun(monster, use->info->power - 1);
        monster->mood = MOOD_ASLEEP;
    }
}

void use_pull_hero(const Use *use) {
    hero_enter(use->world, use->aim.landing);
}

void use_strew_spikes(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Point at = use->aim.cells[i];
        terrain_set(use->world, at, TERRAIN_SPIKES);
        Monster *monster = monster_at(use->world, at);
        if (!monster)
            continue;
        if (use->world->rules.keen_tools && !monster_info(monster->kind)->flies) {
            monster_stun(monster, 0);
            bend_daze(monster, 1);
        }
        monster_meet_ground(use->world, monster);
    }
}

void use_dig(const Use *use) {
    Point at = use->aim.landing;
    terrain_set(use->world, at, cell_is_open(use->world, at) ? TERRAIN_PIT : TERRAIN_RUBBLE);
    for (Point near = {0, at.y - 1}; near.y <= at.y + 1; near.y++)
        for (near.x = at.x - 1; near.x <= at.x + 1; near.x++)
            if (grid_contains(&use->world->grid, near) &&
                grid_terrain(&use->world->grid, near) == TERRAIN_ROCK)
                terrain_set(use->world, near, TERRAIN_WALL);
    report(use->world, event_at(EVENT_CRUMBLE, at));
    if (monster_at(use->world, at))
        monster_meet_ground(use->world, monster_at(use->world, at));
}

static void blow_away(World *world, Monster *monster, int power) {
    Direction way = point_toward(world->hero.at, monster->at);
    monster_stun(monster, 0);
    for (int blown = 0; blown < power && monster_is_alive(monster); blown++) {
        if (!monster_shove(world, monster, way)) {
            harm_monster(world, monster, power, HARM_BY_HERO);
            return;
        }
    }
}

/* The farther ones go first, to make way, and all are found before any moves. */
void use_sound_conch(const Use *use) {
    Monster *caught[AIM_MAX_CELLS];
    int count = 0;
    for (int steps = CLOSE_STEPS; steps > 0; steps--)
        for (int i = 0; i < use->aim.cell_count; i++)
            if (point_distance(use->aim.cells[i], use->aim.landing) == steps &&
                monster_at(use->world, use->aim.cells[i]))
                caught[count++] = monster_at(use->world, use->aim.cells[i]);
    for (int i = 0; i < count; i++)
        blow_away(use->world, caught[i], use->info->power);
}

void use_drag_in(const Use *use) {
    World *world = use->world;
    Monster *monster = monster_at(world, use->aim.landing);
    Direction way = point_toward(monster->at, world->hero.at);
    monster_stun(monster, 0);
    while (monster_is_alive(monster) && point_distance(monster->at, world->hero.at) > 1)
        if (!monster_shove(world, monster, way))
            break;
    harm_monster(world, monster, use->info->power, HARM_BY_HEROS_DOING);
}

void use_splash(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Monster *monster = monster_at(use->world, use->aim.cells[i]);
        water_spill(use->world, use->aim.cells[i]);
        if (monster && !monster_info(monster->kind)->swims && !monster_info(monster->kind)->flies)
            monster_stun(monster, 1);
    }
}

void use_cast_net(const Use *use) {
    World *world = use->world;
    for (int i = 0; i < use->aim.cell_count; i++) {
        Point at = use->aim.cells[i];
        if (terrain_is_bare(world, at) && !point_equal(at, world->hero.at))
            terrain_set(world, at, TERRAIN_WEB);
        if (monster_at(world, at) && monster_is_webbed(world, monster_at(world, at)))
            monster_stun(monster_at(world, at), 0);
    }
}

void use_sling_stone(const Use *use) {
    harm_monster(use->world, monster_at(use->world, use->aim.landing), use->info->power,
                 HARM_BY_HEROS_DOING);
    dust_burst(use->world, use->aim.landing);
}

void use_crank(const Use *use) {
    water_work(use->world, water_wheel_to_turn(use->world), use->world->hero.at);
    use->world->step.worked_sluice = false; /* so the water does not wait a turn */
}

void use_rattle(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++) {
        Monster *monster = monster_at(use->world, use->aim.cells[i]);
        if (!monster)
            continue;
        bend_turn(use->world, monster, 2);
        bend_daze(monster, 1);
    }
}

void use_shock(const Use *use) {
    boon_grant(use->world, &(Effect){.then = THEN_SHOCK, .strength = use->info->power},
               monster_at(use->world, use->aim.landing));
}

void use_stop_time(const Use *use) {
    for (int i = 0; i < use->aim.cell_count; i++)
        monster_stun(monster_at(use->world, use->aim.cells[i]), use->info->power);
}

void use_shelter(const Use *use) {
    use->world->hero.guard = max_of(use->world->hero.guard, use->info->power);
}
