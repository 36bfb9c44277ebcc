/* Terraces, the wheels that move their water, and the hazards that a hero can use. */
#include "engine/levels/terraces/works.h"

#include <stdlib.h>

#include "base/number.h"

static const Range dry_ground = {HIGHEST_GROUND, HIGHEST_GROUND};

static void sink(Works *works, Rect rect, int height) {
    FOR_EACH_CELL (at, rect)
        if (works_is_free(works, at))
            works_cell(works, at)->height = (uint8_t)height;
}

/* It could be worked from inside, which no set piece was proved with. */
static bool backs_on_annex(const Works *works, Point wall) {
    for (int i = 0; i < works->annex_count; i++)
        if (rect_contains(rect_grown(works->annexes[i].rect, 1), wall))
            return true;
    return false;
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
            grid_terrain(grid, porch) == TERRAIN_FLOOR && !backs_on_annex(works, at) &&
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

/* In heaps, so that one blow does not burst the whole room. */
static void heap(Works *works, const Court *court, Terrain terrain, int count) {
    for (int i = 0; i < count; i++) {
        Point corner = rect_random_cell(rect_grown(court->rect, -1), works->rng);
        FOR_EACH_CELL (at, ((Rect){corner.x, corner.y, 2, 2}))
            if (works_is_free(works, at))
                works_cell(works, at)->terrain = (uint8_t)terrain;
    }
}

/* One flue runs across the room, and one down it. */
static void lay_flues(Works *works, const Court *court, Terrain terrain, int count) {
    Point crossing = rect_random_cell(rect_grown(court->rect, -2), works->rng);
    FOR_EACH_CELL (at, court->rect)
        if ((at.x == crossing.x || at.y == crossing.y) && point_distance(at, crossing) <= count &&
            works_is_free(works, at) && works_cell(works, at)->height == HIGHEST_GROUND)
            works_cell(works, at)->terrain = (uint8_t)terrain;
}

static void stand_mirrors(Works *works, const Court *court, Terrain terrain, int count) {
    scatter(works, court, terrain, count);
    scatter(works, court, TERRAIN_RIGHT_MIRROR, count);
}

static bool lay_ground(Works *works, const Court *court) {
    static const struct {
        void (*lay)(Works *works, const Court *court, Terrain terrain, int count);
        Terrain terrain;
        int count;
    } grounds[GROUND_COUNT] = {
        [GROUND_SPIKES] = {scatter, TERRAIN_SPIKES, 5},
        [GROUND_PITS] = {scatter, TERRAIN_PIT, 4},
        [GROUND_PILLARS] = {scatter, TERRAIN_PILLAR, 3},
        [GROUND_OIL] = {spill, TERRAIN_OIL, 14},
        [GROUND_REEDS] = {spill, TERRAIN_REEDS, 7},
        [GROUND_DUST] = {heap, TERRAIN_DUST, 3},
        [GROUND_MIRRORS] = {stand_mirrors, TERRAIN_LEFT_MIRROR, 2},
        [GROUND_GONG] = {scatter, TERRAIN_GONG, 1},
        [GROUND_VENTS] = {lay_flues, TERRAIN_VENT, 3},
        [GROUND_CRUST] = {heap, TERRAIN_CRUST, 3},
    };
    Ground ground = court->encounter.ground;
    if (ground == GROUND_BASIN)
        return lay_basin(works, court);
    if (!grounds[ground].lay)
        abort(); /* A new ground needs its row above. */
    lay_corner_steps(works, court);
    grounds[ground].lay(works, court, grounds[ground].terrain, grounds[ground].count);
    scatter(works, court, ground == GROUND_SPIKES ? TERRAIN_PILLAR : TERRAIN_SPIKES, 2);
    return true;
}

/* At the corners of the first terrace down, as if they held up the roof. */
static void raise_arcade(Works *works, const Court *court) {
    Rect inner = rect_grown(court->rect, -1);
    FOR_EACH_CELL (at, inner)
        if ((at.x == inner.x || at.x == rect_last_cell(inner).x) &&
            (at.y == inner.y || at.y == rect_last_cell(inner).y) && works_is_free(works, at))
            works_cell(works, at)->terrain = TERRAIN_PILLAR;
}

static void litter_flight(Works *works, const Court *court) {
    Point at;
    for (int i = 0; i < 2 && works_pick(works, court, (Range){0, HIGHEST_GROUND}, 2, &at); i++)
        works_cell(works, at)->terrain = TERRAIN_PILLAR;
}

bool grounds_lay(Works *works) {
    for (int i = 1; i < works->court_count; i++) {
        const Court *court = &works->courts[i];
        if (works_is_climb(works))
            litter_flight(works, court);
        else if (!lay_ground(works, court))
            return false;
        if (works->plan->region->layout == LAYOUT_ARCADES &&
            court->encounter.ground == GROUND_BASIN)
            raise_arcade(works, court);
    }
    return true;
}
