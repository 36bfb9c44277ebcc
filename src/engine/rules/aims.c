#include "engine/rules/aims.h"

#include "engine/rules/bodies.h"
#include "engine/rules/hazards.h"
#include "engine/rules/senses.h"
#include "engine/rules/water.h"

#define NO_ROOM "There is no room to use it that way"

static void add_cell(Aim *aim, Point at) {
    if (aim->cell_count < AIM_MAX_CELLS)
        aim->cells[aim->cell_count++] = at;
}

/* A tool goes no farther than the hero sees, or aiming it would be a free look into the dark. */
static bool is_in_range(const World *world, Point at) {
    return cell_is_open(world, at) && hero_sees(world, at);
}

static bool is_clear(const World *world, Point at) {
    return is_in_range(world, at) && !body_at(world, at);
}

/* The last cell of a flight, which a body ends on its own cell and a wall just before. */
static Point flight_end(const World *world, Direction way, int reach) {
    Point at = world->hero.at;
    for (int flown = 0; flown < reach && is_in_range(world, point_step(at, way)); flown++) {
        at = point_step(at, way);
        if (body_at(world, at))
            break;
    }
    return at;
}

static Aim aim_round(const World *world, Point middle, int steps, int span) {
    Aim aim = {.landing = middle};
    for (Point at = {0, middle.y - span}; at.y <= middle.y + span; at.y++)
        for (at.x = middle.x - span; at.x <= middle.x + span; at.x++)
            if (point_distance(at, middle) <= steps && cell_is_open(world, at))
                add_cell(&aim, at);
    return aim;
}

static Aim aim_throw(const World *world, Direction way, int reach, int steps) {
    Aim aim = aim_round(world, flight_end(world, way, reach), steps, 1);
    if (point_equal(aim.landing, world->hero.at))
        aim.refusal = NO_ROOM;
    return aim;
}

Aim aim_bomb(const World *world, Direction way, int reach) {
    return aim_throw(world, way, reach, 2);
}

Aim aim_flask(const World *world, Direction way, int reach) {
    return aim_throw(world, way, reach, 1);
}

/* The farthest cell short of any body that passes `suits`. */
static Aim aim_farthest(const World *world, Direction way, int reach,
                        bool suits(const World *, Point)) {
    Aim aim = {.refusal = NO_ROOM};
    Point at = point_step(world->hero.at, way);
    for (int flown = 0; flown < reach && is_clear(world, at); flown++, at = point_step(at, way))
        if (suits(world, at))
            aim = (Aim){.landing = at, .cell_count = 1, .cells = {at}};
    return aim;
}

static bool bears_hero(const World *world, Point at) {
    return grid_walkable(&world->grid, at);
}

Aim aim_lure(const World *world, Direction way, int reach) {
    return aim_farthest(world, way, reach, terrain_is_bare);
}

Aim aim_grapple(const World *world, Direction way, int reach) {
    return aim_farthest(world, way, reach, bears_hero);
}

Aim aim_monster(const World *world, Direction way, int reach) {
    Point at = flight_end(world, way, reach);
    if (!monster_at(world, at))
        return (Aim){.refusal = "No monster stands in line that way"};
    return (Aim){.landing = at, .cell_count = 1, .cells = {at}};
}

Aim aim_mirror(const World *world, Direction way, int reach) {
    Aim aim = aim_monster(world, way, reach);
    if (!aim.refusal && monster_at(world, aim.landing)->trait == TRAIT_STEADY)
        return (Aim){.refusal = "That monster cannot be moved"};
    if (!aim.refusal && (!bears_hero(world, aim.landing) ||
                         !monster_can_stand(world, monster_at(world, aim.landing), world->hero.at)))
        return (Aim){.refusal = "One of you could not stand where the other does"};
    return aim;
}

Aim aim_caltrops(const World *world, Direction way, int reach) {
    Aim aim = {.landing = world->hero.at};
    for (int i = 0; i < reach && is_in_range(world, point_step(aim.landing, way)); i++) {
        aim.landing = point_step(aim.landing, way);
        if (terrain_is_bare(world, aim.landing))
            add_cell(&aim, aim.landing);
    }
    aim.refusal = aim.cell_count > 0 ? NULL : "Caltrops need bare ground";
    return aim;
}

Aim aim_pickaxe(const World *world, Direction way, int reach) {
    Point at = point_ahead(world->hero.at, way, reach);
    Rect inside = {1, 1, world->grid.width - 2, world->grid.height - 2};
    if (world->rules.keen_tools && cell_is_open(world, at))
        return terrain_can_be_spared(world, at) &&
                       (!monster_at(world, at) || monster_can_be_moved(monster_at(world, at)))
                   ? (Aim){.landing = at, .cell_count = 1, .cells = {at}}
                   : (Aim){.refusal = "A pit needs bare ground, with a way round it and nothing "
                                      "rooted there"};
    if (cell_is_open(world, at) || grid_terrain(&world->grid, at) == TERRAIN_SEALED_STAIRS)
        return (Aim){.refusal = "There is no wall that way"};
    if (!rect_contains(inside, at))
        return (Aim){.refusal = "That is bedrock"};
    return (Aim){.landing = at, .cell_count = 1, .cells = {at}};
}

Aim aim_close_monsters(const World *world, Direction way, int reach) {
    (void)way, (void)reach;
    Aim aim = aim_round(world, world->hero.at, CLOSE_STEPS, CLOSE_STEPS);
    aim.refusal = "No monster is within 2 steps";
    for (int i = 0; i < aim.cell_count; i++) {
        const Monster *monster = monster_at(world, aim.cells[i]);
        if (monster && (hero_sees(world, monster->at) || hero_senses(world, monster)))
            aim.refusal = NULL;
    }
    return aim;
}

Aim aim_monsters_in_sight(const World *world, Direction way, int reach) {
    (void)way, (void)reach;
    Aim aim = {.landing = world->hero.at};
    for (int i = 0; i < world->monsters.count; i++)
        if (monster_is_alive(&world->monsters.items[i]) &&
            hero_sees(world, world->monsters.items[i].at))
            add_cell(&aim, world->monsters.items[i].at);
    aim.refusal = aim.cell_count > 0 ? NULL : "No monster is in sight";
    return aim;
}

Aim aim_water(const World *world, Direction way, int reach) {
    (void)way, (void)reach;
    return (Aim){.refusal = water_refusal(world, water_wheel_to_turn(world)),
                 .landing = world->hero.at};
}

Aim aim_nowhere(const World *world, Direction way, int reach) {
    (void)way, (void)reach;
    return (Aim){.landing = world->hero.at};
}
