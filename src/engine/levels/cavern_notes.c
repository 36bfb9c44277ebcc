#include "engine/levels/cavern_notes.h"

#include "base/number.h"
#include "engine/levels/reach.h"

/* Steps off the shortest way that count for nothing, and how far chance can outweigh a step. */
enum { FREE_DETOUR = 4, CHANCE = 5 };

/* The start, if there is none within reach. */
static Point find_exit(const Level *level, const Reach *from_start) {
    const Grid *grid = &level->grid;
    for (int i = 0; i < grid->width * grid->height; i++)
        if (grid->cells[i].terrain == TERRAIN_EXIT && from_start->steps[i] != UNREACHED)
            return (Point){i % grid->width, i / grid->width};
    return level->start;
}

void cavern_notes_lay(Level *level, int count, Rng *rng) {
    Grid *grid = &level->grid;
    Reach from_start = reach_measure(grid, level->start, terrains_walkable());
    Point way_out = find_exit(level, &from_start);
    Reach from_exit = reach_measure(grid, way_out, terrains_walkable());
    int length = reach_steps(&from_start, way_out);
    for (int note = 1; note <= count; note++) {
        Cell *best = NULL;
        int least_amiss = 0;
        for (int i = 0; i < grid->width * grid->height; i++) {
            Cell *cell = &grid->cells[i];
            if (cell->terrain != TERRAIN_FLOOR || cell->item != ITEM_NONE ||
                from_start.steps[i] <= 0)
                continue;
            int detour = from_start.steps[i] + from_exit.steps[i] - length;
            int amiss = abs(from_start.steps[i] - length * note / (count + 1)) +
                        max_of(detour - FREE_DETOUR, 0) + rng_range(rng, 0, CHANCE);
            if (!best || amiss < least_amiss) {
                best = cell;
                least_amiss = amiss;
            }
        }
        if (best)
            cell_put_item(best, (Item){ITEM_NOTE, 0});
    }
    reach_free(&from_start);
    reach_free(&from_exit);
}
