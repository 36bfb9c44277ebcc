#include "engine/rules/dust.h"

#include "engine/grid/flood.h"
#include "engine/rules/bodies.h"
#include "engine/rules/harm.h"
#include "engine/rules/hazards.h"
#include "engine/rules/report.h"

static bool is_dust(Terrain terrain) {
    return terrain == TERRAIN_DUST;
}

void dust_burst(World *world, Point at) {
    if (!is_dust(grid_terrain(&world->grid, at)))
        return;
    Flood heap;
    flood_start(&heap, &world->grid, at, is_dust);
    for (Point cell; flood_next(&heap, &cell);) {
        terrain_set(world, cell, TERRAIN_FLOOR);
        report(world, event_at(EVENT_DUST, cell));
        if (monster_at(world, cell))
            harm_monster(world, monster_at(world, cell), terrain_info(TERRAIN_DUST)->power,
                         HARM_BY_OTHER);
        else if (point_equal(cell, world->hero.at))
            harm_hero_by_ground(world, TERRAIN_DUST, FACT_BLAST, terrain_info(TERRAIN_DUST)->power);
    }
}
