#include "engine/levels/terraces/pieces.h"

#include "engine/grid/rects.h"

#include <string.h>

enum { FRAME_SIDE = PIECE_SIDE + 2 };

bool piece_is_of(const BuiltInMap *map, const Region *region) {
    return region->pieces && strncmp(map->name, region->pieces, strlen(region->pieces)) == 0;
}

void spawn_harden(Spawn *spawn, const FloorPlan *plan) {
    const MonsterInfo *info = monster_info(spawn->kind);
    spawn->more_health = info->stats.health * plan->more_health_percent / 100;
    spawn->more_attack = info->stats.attack > 0 ? plan->more_attack : 0;
}

static Point turned(const Level *drawn, Point at, int quarters) {
    at = (Point){at.x - drawn->start.x + 1, at.y - drawn->start.y + FRAME_SIDE / 2};
    for (int i = 0; i < quarters; i++)
        at = (Point){FRAME_SIDE - 1 - at.y, at.x};
    return at;
}

static Cell turned_cell(Cell cell, int quarters) {
    if (cell.terrain == TERRAIN_WALL || cell.terrain == TERRAIN_SIDE_WALL)
        cell.terrain = TERRAIN_ROCK;
    if (terrain_is_mirror(cell.terrain) && quarters % 2 == 1)
        cell.terrain =
            cell.terrain == TERRAIN_LEFT_MIRROR ? TERRAIN_RIGHT_MIRROR : TERRAIN_LEFT_MIRROR;
    cell.height = HIGHEST_GROUND;
    return cell;
}

Level piece_as_met(const Level *drawn, const FloorPlan *plan, Direction way) {
    int quarters = ((int)way - EAST + DIRECTION_COUNT) % DIRECTION_COUNT;
    Level met = {.mode = MODE_EXPEDITION,
                 .theme = plan->theme,
                 .grid = grid_create(FRAME_SIDE, FRAME_SIDE, TERRAIN_ROCK),
                 .start = turned(drawn, drawn->start, quarters)};
    FOR_EACH_CELL (at, grid_whole(&drawn->grid))
        if (grid_contains(&met.grid, turned(drawn, at, quarters)))
            *grid_cell(&met.grid, turned(drawn, at, quarters)) =
                turned_cell(grid_get(&drawn->grid, at), quarters);
    for (int i = 0; i < drawn->spawns.count; i++) {
        Spawn spawn = drawn->spawns.items[i];
        spawn.at = turned(drawn, spawn.at, quarters);
        spawn.facing = (Direction)(((int)spawn.facing + quarters) % DIRECTION_COUNT);
        spawn_harden(&spawn, plan);
        ARRAY_PUSH(met.spawns, spawn);
    }
    return met;
}
