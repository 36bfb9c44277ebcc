/* Makes a floor of terraces step by step. A try that falls short is thrown away, and the next goes
 * on from the same stream of random numbers. */
#include "engine/levels/generate.h"

#include "engine/levels/reach.h"
#include "engine/levels/terraces/works.h"

/* Far more than any plan that can fit needs. */
enum { MOST_TRIES = 5000 };

#define HARMLESS                                                                                   \
    (TERRAIN_BIT(TERRAIN_FLOOR) | TERRAIN_BIT(TERRAIN_DOOR) | TERRAIN_BIT(TERRAIN_REEDS) |         \
     TERRAIN_BIT(TERRAIN_OIL) | TERRAIN_BIT(TERRAIN_DUST) | TERRAIN_BIT(TERRAIN_CRUST) |           \
     TERRAIN_BIT(TERRAIN_VENT))

static bool is_beside_reach(const Reach *reach, Point at) {
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (reach_steps(reach, point_step(at, way)) != UNREACHED)
            return true;
    return false;
}

/* Stalls stand on both sides of those in the landing's corners. */
static bool is_market_pillar(const Level *level, Point at) {
    return grid_terrain(&level->grid, at) == TERRAIN_PILLAR &&
           point_distance(at, level->start) == LANDING_SIDE - 1;
}

/* Whether all that is above the deepest water can be walked to without harm, swimming or a fight
 * with something that never moves. No level that a sluice gives can then cut anything off. */
static bool is_sound(const Level *level) {
    Grid firm = {0};
    Rect whole = grid_whole(&level->grid);
    grid_assign(&firm, &level->grid);
    FOR_EACH_CELL (at, whole)
        if (grid_get(&firm, at).height == 0 && level->tide_period == 0)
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
        else if (terrain != TERRAIN_ROCK && terrain != TERRAIN_SPIKES && terrain != TERRAIN_PIT &&
                 !is_market_pillar(level, at))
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

static bool build(Works *works, const Level *pieces, int piece_count) {
    if (!layout_plot(works))
        return false;
    if (piece_count > 0 && works->plan->feature != FEATURE_HOARD)
        works->court_count--; /* a set piece takes the place of the last room at the side */
    encounters_cast(works);
    if (!annexes_plot(works, pieces, piece_count) || !digging_dig(works) || !grounds_lay(works) ||
        !ways_place(works) || !prizes_place(works) || !company_place(works) ||
        !is_sound(&works->level))
        return false;
    annexes_stamp(works);
    digging_build_walls(works);
    let_water_in(&works->level);
    return true;
}

Level generate_terraces(const GameSetup *setup, const FloorPlan *plan, Rng *rng) {
    Troupe troupe = troupe_draw(plan, setup->seed);
    Level pieces[MOST_ANNEXES];
    int piece_count = annexes_choose(plan, &troupe, setup->seed, pieces);
    int water = rng_percent(rng, plan->high_water_percent) ? HIGHEST_WATER : 1;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        Works works = {.setup = setup,
                       .plan = plan,
                       .troupe = &troupe,
                       .rng = rng,
                       .level = {.mode = MODE_EXPEDITION,
                                 .theme = plan->theme,
                                 .water = plan->tide_period > 0 ? 0 : water,
                                 .tide_period = plan->tide_period}};
        if (build(&works, pieces, piece_count)) {
            while (piece_count > 0)
                level_free(&pieces[--piece_count]);
            return works.level;
        }
        level_free(&works.level);
    }
    abort(); /* a mistake in the tables, which should fail a test rather than hang it */
}
