#include "engine/rules/temple.h"

#include "engine/rules/bending.h"
#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

static Direction reflected(Terrain mirror, Direction way) {
    bool runs_across = way == EAST || way == WEST;
    return runs_across == (mirror == TERRAIN_LEFT_MIRROR) ? direction_right(way)
                                                          : direction_left(way);
}

bool ray_trace(const World *world, Intent *ray, Point from, Direction way, int length) {
    bool met_mirror = false;
    Point at = from;
    ray->cell_count = 0;
    for (int flown = 0; flown < length && ray->cell_count < INTENT_MAX_CELLS; flown++) {
        at = point_step(at, way);
        Terrain terrain = grid_terrain(&world->grid, at);
        if (terrain_is_mirror(terrain)) {
            way = reflected(terrain, way);
            met_mirror = true;
        } else if (!terrain_is_open(terrain) || point_equal(at, from)) {
            break;
        } else if (!intent_marks(ray, at)) {
            ray->cells[ray->cell_count++] = at;
        }
    }
    for (int i = ray->cell_count; i < INTENT_MAX_CELLS; i++) /* a World is hashed as bytes */
        ray->cells[i] = (Point){0, 0};
    return met_mirror;
}

static void swivel(World *world, Point mirror) {
    bool is_left = grid_terrain(&world->grid, mirror) == TERRAIN_LEFT_MIRROR;
    terrain_set(world, mirror, is_left ? TERRAIN_RIGHT_MIRROR : TERRAIN_LEFT_MIRROR);
    report(world, event_at(EVENT_SWIVEL, mirror));
    for (int i = 0; i < world->monsters.count; i++)
        if (intent_is_ray(world->monsters.items[i].intent.kind))
            bend_turn(world, &world->monsters.items[i], 0);
}

static void sound_gong(World *world, Point gong) {
    terrain_set(world, gong, TERRAIN_CRACKED_GONG);
    report(world, event_at(EVENT_GONG, gong));
    Monster *hearers[MOST_NEAR];
    int count = monsters_near(world, gong, terrain_info(TERRAIN_GONG)->power, hearers);
    for (int i = 0; i < count; i++) {
        monster_stun(hearers[i], 0);
        bend_daze(hearers[i], 2);
    }
}

void temple_work(World *world, Point fixture) {
    if (grid_terrain(&world->grid, fixture) == TERRAIN_GONG)
        sound_gong(world, fixture);
    else
        swivel(world, fixture);
}
