#include "engine/levels/expedition/masonry.h"

/* A door is part of the wall that it stands in. */
static bool faces_ground(const Site *site, Point at, Direction way) {
    TerrainSet walling = STONE | TERRAIN_BIT(TERRAIN_DOOR) | TERRAIN_BIT(TERRAIN_LOCKED_DOOR);
    return !terrain_in(walling, site_terrain(site, point_step(at, way)));
}

static Terrain stone_at(const Site *site, Point at) {
    if (site_count_round(site, at, ~STONE) == 0)
        return TERRAIN_ROCK;
    bool across = faces_ground(site, at, NORTH) || faces_ground(site, at, SOUTH);
    bool beside = faces_ground(site, at, EAST) || faces_ground(site, at, WEST);
    return beside && !across ? TERRAIN_SIDE_WALL : TERRAIN_WALL;
}

static Point within(Rect kept, Point at) {
    return (Point){at.x - kept.x, at.y - kept.y};
}

void masonry_finish(Site *site) {
    Level *level = &site->level;
    Rect kept = rect_spanning(level->start, level->start);
    FOR_EACH_CELL (at, WHOLE_SITE)
        if (!terrain_in(STONE, site_terrain(site, at)))
            kept = rect_including(kept, at);
    kept = rect_grown(kept, 1);

    Grid trimmed = grid_create(kept.width, kept.height, TERRAIN_ROCK);
    FOR_EACH_CELL (at, kept) {
        Cell cell = grid_get(&level->grid, at);
        if (terrain_in(STONE, cell.terrain))
            cell.terrain = (uint8_t)stone_at(site, at);
        *grid_cell(&trimmed, within(kept, at)) = cell;
    }
    grid_free(&level->grid);
    level->grid = trimmed;
    level->start = within(kept, level->start);
    for (int i = 0; i < level->spawns.count; i++)
        level->spawns.items[i].at = within(kept, level->spawns.items[i].at);
}
