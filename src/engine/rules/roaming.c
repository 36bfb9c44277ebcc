#include "engine/rules/roaming.h"

#include "engine/grid/sight.h"
#include "engine/rules/ambush.h"
#include "engine/rules/chance.h"
#include "engine/rules/hazards.h"

/* A lantern is seen from farther off than it lights. */
enum { WATCH_RADIUS = 4 };

static bool is_vacant(const World *world, Point at) {
    Cell cell = grid_get(&world->grid, at);
    return cell.terrain == TERRAIN_FLOOR && cell.item == ITEM_NONE;
}

/* Where it is, if it cannot move. */
static Point choose_step(World *world, Point from) {
    Point hero = world->hero.at;
    bool hunts = sight_reaches(&world->grid, from, WATCH_RADIUS, hero);
    Direction way =
        hunts ? point_toward(from, hero) : (Direction)chance_among(world, DIRECTION_COUNT);
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way)) {
        Point to = point_step(from, way);
        if (is_vacant(world, to) &&
            (!hunts || point_distance(to, hero) < point_distance(from, hero)))
            return to;
    }
    return from;
}

static Points find_groups(const Grid *grid) {
    Points groups = {0};
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->cells[i].terrain == TERRAIN_ENEMIES)
            ARRAY_PUSH(groups, (Point){i % grid->width, i / grid->width});
    return groups;
}

void roaming_move_all(World *world, bool fought) {
    Points groups = find_groups(&world->grid);
    for (int i = 0; i < groups.count && world->state == STATE_PLAYING; i++) {
        Point to = choose_step(world, groups.items[i]);
        bool reaches_hero = point_equal(to, world->hero.at);
        if (reaches_hero && fought)
            continue;
        terrain_set(world, groups.items[i], TERRAIN_FLOOR);
        if (reaches_hero)
            ambush_fight(world);
        else
            terrain_set(world, to, TERRAIN_ENEMIES);
        fought = fought || reaches_hero;
    }
    ARRAY_FREE(groups);
}
