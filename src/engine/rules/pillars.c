#include "engine/rules/pillars.h"

#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"
#include "engine/rules/water.h"

bool pillar_stands(const World *world, Point at) {
    return terrain_is_pillar(grid_terrain(&world->grid, at));
}

static Aim aim_topple(const World *world, Direction way, int reach) {
    Aim aim = {.landing = point_step(world->hero.at, way)};
    while (aim.cell_count < reach && cell_is_open(world, point_step(aim.landing, way))) {
        aim.landing = point_step(aim.landing, way);
        aim.cells[aim.cell_count++] = aim.landing;
    }
    return aim;
}

Aim pillar_aim(const World *world, Direction way, int reach) {
    Point at = point_step(world->hero.at, way);
    Cell cell = grid_get(&world->grid, at);
    const Monster *monster = monster_at(world, at);
    if (pillar_stands(world, at))
        return aim_topple(world, way, reach);
    if (!terrain_info(cell.terrain)->floods || cell.terrain == TERRAIN_FIRE ||
        cell.item != ITEM_NONE)
        return (Aim){.refusal = "A pillar needs clear ground"};
    if (monster && !monster_can_be_moved_to(world, monster, point_step(at, way)))
        return (Aim){.refusal = "That monster cannot be shoved back"};
    return (Aim){.landing = at, .cell_count = 1, .cells = {at}};
}

/* Others may have gone by the pickaxe. */
static void forget_fallen(World *world) {
    Hero *hero = &world->hero;
    int kept = 0;
    for (int i = 0; i < hero->pillar_count; i++)
        if (pillar_stands(world, hero->pillars[i]))
            hero->pillars[kept++] = hero->pillars[i];
    hero->pillar_count = kept;
    for (; kept < MOST_PILLARS; kept++)
        hero->pillars[kept] = (Point){0, 0};
}

static void fell(World *world, Point at) {
    water_bare(world, at, TERRAIN_RUBBLE);
    report(world, event_at(EVENT_CRUMBLE, at));
    forget_fallen(world);
}

void pillar_raise(World *world, Direction way) {
    Hero *hero = &world->hero;
    Point at = point_step(hero->at, way);
    Monster *monster = monster_at(world, at);
    forget_fallen(world);
    if (hero->pillar_count == MOST_PILLARS)
        fell(world, hero->pillars[0]);
    /* First, so that nothing that the monster lets fall lands inside it. */
    terrain_set(world, at, TERRAIN_RAISED_PILLAR);
    hero->pillars[hero->pillar_count++] = at;
    if (monster)
        monster_shove(world, monster, way);
}

void pillar_topple(World *world, Direction way) {
    const HeroInfo *info = hero_info(world->hero.kind);
    Aim aim = aim_topple(world, way, info->reach);
    fell(world, point_step(world->hero.at, way));
    for (int i = 0; i < aim.cell_count; i++) {
        Monster *monster = monster_at(world, aim.cells[i]);
        if (monster && !monster_info(monster->kind)->guardian)
            monster_stun(monster, 0);
        if (monster)
            harm_monster(world, monster, info->power, HARM_BY_HEROS_DOING);
    }
}
