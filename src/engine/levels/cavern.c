#include "engine/levels/generate.h"
#include "engine/levels/reach.h"

static Terrain roll_cell(const CavernOdds *odds, Rng *rng) {
    if (!rng_percent(rng, odds->object))
        return TERRAIN_FLOOR;
    int roll = rng_range(rng, 0, 99);
    if (roll < odds->enemies)
        return TERRAIN_ENEMIES;
    roll -= odds->enemies;
    if (roll < odds->health)
        return TERRAIN_HEALTH;
    roll -= odds->health;
    if (roll < odds->trap)
        return TERRAIN_TRAP;
    return roll - odds->trap < odds->food ? TERRAIN_FOOD : TERRAIN_WALL;
}

/* A random empty cell in the column of `fallback`, or else that cell itself. */
static Point pick_in_column(const Grid *grid, Point fallback, Rng *rng) {
    Point picked = fallback;
    int empty_cells = 0;
    for (Point at = {fallback.x, 1}; at.y < grid->height - 1; at.y++)
        if (grid_terrain(grid, at) == TERRAIN_FLOOR && rng_range(rng, 0, empty_cells++) == 0)
            picked = at;
    return picked;
}

/* False if the exit came out walled off. */
static bool roll_cavern(Level *level, const CavernOdds *odds, Rng *rng) {
    Grid *grid = &level->grid;
    for (int y = 1; y < grid->height - 1; y++)
        for (int x = 1; x < grid->width - 1; x++)
            grid_cell(grid, (Point){x, y})->terrain = (uint8_t)roll_cell(odds, rng);
    level->start = pick_in_column(grid, (Point){1, 1}, rng);
    Point way_out = pick_in_column(grid, (Point){grid->width - 2, grid->height - 2}, rng);
    grid_cell(grid, level->start)->terrain = TERRAIN_FLOOR;
    grid_cell(grid, way_out)->terrain = TERRAIN_EXIT;

    Reach reach = reach_measure(grid, level->start, terrains_walkable());
    bool reached = reach_steps(&reach, way_out) != UNREACHED;
    reach_free(&reach);
    return reached;
}

Level generate_cavern(const CavernOdds *odds, int width, int height, Rng *rng) {
    Level level = {.mode = MODE_CAVERN,
                   .theme = THEME_CAVERN,
                   .grid = grid_create(width, height, TERRAIN_WALL)};
    while (!roll_cavern(&level, odds, rng))
        continue;
    return level;
}
