/* Terraces, the wheels that move their water, and the hazards that a hero can use. */
#include "engine/levels/terraces/works.h"

#include "base/number.h"

static const Range dry_ground = {HIGHEST_GROUND, HIGHEST_GROUND};

/* Each encounter is drawn once a floor at most, and the first drawn has a basin. */
static const Encounter *draw_encounter(Works *works, bool with_basin) {
    const Encounters *pool = works->plan->encounters;
    int depth = works->plan->place.depth;
    const Encounter *drawn = NULL;
    for (int i = 0, fitting = 0; i < pool->count; i++) {
        const Encounter *encounter = &pool->encounters[i];
        bool fits = depth >= encounter->depths.lowest && depth <= encounter->depths.highest &&
                    (!with_basin || encounter->ground == GROUND_BASIN);
        for (int court = 0; court < works->court_count; court++)
            fits = fits && works->courts[court].encounter != encounter;
        if (fits && rng_range(works->rng, 0, fitting++) == 0)
            drawn = encounter;
    }
    return drawn;
}

static void sink(Works *works, Rect rect, int height) {
    FOR_EACH_CELL (at, rect)
        if (works_is_free(works, at))
            works_cell(works, at)->height = (uint8_t)height;
}

/* In the room's wall, as near its way in as chance allows. */
static bool set_wheel(Works *works, const Court *court, Terrain wheel, int steps) {
    const Grid *grid = &works->level.grid;
    Point chosen = {0, 0};
    int fitting = 0;
    FOR_EACH_CELL (at, rect_grown(court->rect, 1)) {
        Point porch = {clamp(at.x, court->rect.x, rect_last_cell(court->rect).x),
                       clamp(at.y, court->rect.y, rect_last_cell(court->rect).y)};
        if (point_distance(at, porch) == 1 && grid_terrain(grid, at) == TERRAIN_ROCK &&
            grid_terrain(grid, porch) == TERRAIN_FLOOR &&
            point_distance(porch, court->way_in) <= steps &&
            rng_range(works->rng, 0, fitting++) == 0)
            chosen = at;
    }
    if (fitting == 0)
        return false;
    *works_cell(works, chosen) = (Cell){.terrain = (uint8_t)wheel, .height = HIGHEST_GROUND};
    for (Direction way = NORTH; way < DIRECTION_COUNT; way++)
        if (rect_contains(court->rect, point_step(chosen, way)))
            works->claimed[point_step(chosen, way).y][point_step(chosen, way).x] = true;
    return true;
}

static bool lay_basin(Works *works, const Court *court) {
    sink(works, rect_grown(court->rect, -1), 1);
    sink(works, rect_grown(court->rect, -2), 0);
    return set_wheel(works, court, TERRAIN_SLUICE, 2) && set_wheel(works, court, TERRAIN_DRAIN, 5);
}

/* Other rooms step down toward one corner, so that the water reaches them too. */
static void lay_corner_steps(Works *works, const Court *court) {
    Rect steps = {court->rect.x, court->rect.y, 4, 3};
    Rect pool = {court->rect.x, court->rect.y, 2, 2};
    if (rng_percent(works->rng, 50)) {
        steps.x += court->rect.width - steps.width;
        pool.x += court->rect.width - pool.width;
    }
    if (rng_percent(works->rng, 50)) {
        steps.y += court->rect.height - steps.height;
        pool.y += court->rect.height - pool.height;
    }
    sink(works, steps, 1);
    sink(works, pool, 0);
}

static void scatter(Works *works, const Court *court, Terrain terrain, int count) {
    Point at;
    for (int i = 0; i < count && works_pick(works, court, dry_ground, 2, &at); i++)
        works_cell(works, at)->terrain = (uint8_t)terrain;
}

/* A winding trail, which fire can run along. */
static void spill(Works *works, const Court *court, Terrain terrain, int length) {
    Point at = rect_middle(court->rect);
    for (int tries = 0; tries < 4 * length && length > 0; tries++) {
        Point next = point_step(at, (Direction)rng_range(works->rng, NORTH, WEST));
        if (works_is_free(works, at)) {
            works_cell(works, at)->terrain = (uint8_t)terrain;
            length--;
        }
        at = rect_contains(court->rect, next) ? next : at;
    }
}

static bool lay_ground(Works *works, const Court *court) {
    static const struct {
        Terrain terrain;
        int count;
        bool in_a_trail;
    } features[GROUND_COUNT] = {
        [GROUND_SPIKES] = {TERRAIN_SPIKES, 5, false},  [GROUND_PITS] = {TERRAIN_PIT, 4, false},
        [GROUND_PILLARS] = {TERRAIN_PILLAR, 3, false}, [GROUND_OIL] = {TERRAIN_OIL, 14, true},
        [GROUND_REEDS] = {TERRAIN_REEDS, 7, true},
    };
    Ground ground = court->encounter->ground;
    if (ground == GROUND_BASIN)
        return lay_basin(works, court);
    lay_corner_steps(works, court);
    (features[ground].in_a_trail ? spill : scatter)(works, court, features[ground].terrain,
                                                    features[ground].count);
    scatter(works, court, ground == GROUND_SPIKES ? TERRAIN_PILLAR : TERRAIN_SPIKES, 2);
    return true;
}

bool grounds_lay(Works *works) {
    int first = rng_range(works->rng, 1, works->last_court - 1);
    works->courts[works->last_court].encounter = works->plan->arena;
    works->courts[first].encounter = draw_encounter(works, true);
    for (int i = 1; i < works->court_count; i++) {
        Court *court = &works->courts[i];
        if (!court->encounter)
            court->encounter = draw_encounter(works, false);
        if (!court->encounter || !lay_ground(works, court))
            return false;
    }
    return true;
}
