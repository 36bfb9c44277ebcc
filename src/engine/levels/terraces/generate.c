/* Makes a floor of terraces step by step. A try that falls short is thrown away, and the next goes
 * on from the same stream of random numbers. */
#include "engine/levels/generate.h"

#include "engine/levels/reach.h"
#include "engine/levels/terraces/works.h"

/* Far more than any plan that can fit needs. */
enum { MOST_TRIES = 5000 };

#define HARMLESS                                                                                   \
    (TERRAIN_BIT(TERRAIN_FLOOR) | TERRAIN_BIT(TERRAIN_DOOR) | TERRAIN_BIT(TERRAIN_REEDS) |         \
     TERRAIN_BIT(TERRAIN_OIL))

static bool is_beside_reach(const Reach *reach, Point at) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (reach_steps(reach, point_step(at, way)) != UNREACHED)
            return true;
    return false;
}

/* Whether all that is above the deepest water can be walked to without harm, swimming or a fight
 * with something that never moves. No level of the water can then cut anything off. */
static bool is_sound(const Level *level) {
    Grid firm = {0};
    Rect whole = {0, 0, level->grid.width, level->grid.height};
    grid_assign(&firm, &level->grid);
    FOR_EACH_CELL (at, whole)
        if (grid_get(&firm, at).height == 0)
            grid_cell(&firm, at)->terrain = TERRAIN_ROCK;
    for (int i = 0; i < level->spawns.count; i++)
        if (monster_info(level->spawns.items[i].kind)->gait == GAIT_STILL)
            grid_cell(&firm, level->spawns.items[i].at)->terrain = TERRAIN_PILLAR;
    Reach reach = reach_measure(&firm, level->start, HARMLESS);
    bool sound = true;
    FOR_EACH_CELL (at, whole) {
        Terrain terrain = grid_terrain(&firm, at);
        if (terrain_in(HARMLESS | terrains_leading_out(), terrain))
            sound = sound && reach_steps(&reach, at) != UNREACHED;
        else if (terrain != TERRAIN_ROCK && terrain != TERRAIN_SPIKES && terrain != TERRAIN_PIT)
            sound = sound && is_beside_reach(&reach, at);
    }
    reach_free(&reach);
    grid_free(&firm);
    return sound;
}

static void let_water_in(Level *level) {
    for (int i = 0; i < level->grid.width * level->grid.height; i++) {
        Cell *cell = &level->grid.cells[i];
        cell->terrain = (uint8_t)terrain_after_water(cell->terrain, cell->height, 0, level->water);
    }
}

Level generate_terraces(const FloorPlan *plan, Rng *rng) {
    bool flooded = plan->place.depth > 1 && rng_percent(rng, plan->high_water_percent);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Works works = {.plan = plan,
                       .rng = rng,
                       .level = {.mode = MODE_EXPEDITION,
                                 .theme = plan->theme,
                                 .water = flooded ? HIGHEST_WATER : 1}};
        if (layout_dig(&works) && grounds_lay(&works) && prizes_place(&works) &&
            company_place(&works) && is_sound(&works.level)) {
            layout_build_walls(&works);
            let_water_in(&works.level);
            return works.level;
        }
        level_free(&works.level);
    }
    abort(); /* a mistake in the tables, which should fail a test rather than hang it */
}
