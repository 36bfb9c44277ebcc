#include "engine/levels/expedition/network.h"
#include "engine/levels/expedition/regions.h"

enum { EROSION_PERCENT = 35, WANDER_PERCENT = 30 };

static const Scatter chambers = {.width = {5, 8}, .height = {4, 6}, .gap = 3};

/* Two cells wide, so that there is always a way to step aside. */
static void dig_tunnel(Site *site, Point from, Point to) {
    while (!point_equal(from, to)) {
        site_fill(site, (Rect){from.x, from.y, 2, 2}, TERRAIN_FLOOR);
        Direction way = point_toward(from, to);
        if (rng_percent(site->rng, WANDER_PERCENT))
            way = rng_percent(site->rng, 50) ? direction_left(way) : direction_right(way);
        if (rect_contains(site->bounds, point_step(from, way)))
            from = point_step(from, way);
    }
}

/* An oval, or the whole of a drawing's ground. */
static void dig_chamber(Site *site, const Area *area) {
    Rect rect = area->rect;
    FOR_EACH_CELL (at, rect) {
        int across = (2 * (at.x - rect.x) + 1 - rect.width) * rect.height;
        int down = (2 * (at.y - rect.y) + 1 - rect.height) * rect.width;
        int radius = rect.width * rect.height;
        if (area->drawing || across * across + down * down <= radius * radius)
            site_set(site, at, TERRAIN_FLOOR);
    }
}

/* Bites at corners of the rock, never through it. */
static void erode(Site *site) {
    Rect all = rect_grown(site->bounds, 1);
    FOR_EACH_CELL (at, all)
        if (site_terrain(site, at) == TERRAIN_ROCK &&
            site_count_round(site, at, SAFE_GROUND) >= 4 && site_can_block(site, at) &&
            rng_percent(site->rng, EROSION_PERCENT))
            site_set(site, at, TERRAIN_FLOOR);
}

/* A stump of rock that stands alone is a pillar, and a thorn of it is worn away. */
static void smooth(Site *site) {
    FOR_EACH_CELL (at, site->bounds) {
        int open = site_count_round(site, at, SAFE_GROUND);
        if (site_terrain(site, at) == TERRAIN_ROCK && open >= 7)
            site_set(site, at, open == 8 ? TERRAIN_PILLAR : TERRAIN_FLOOR);
    }
}

/* A patch, and what grows or gathers round it. */
typedef struct {
    Terrain heart;
    int heart_size;
    Terrain fringe;
    int fringe_size;
} Growth;

static const Growth growths[] = {
    {TERRAIN_WATER, 10, TERRAIN_REEDS, 6},  {TERRAIN_PIT, 5, TERRAIN_CRUMBLING, 2},
    {TERRAIN_PILLAR, 1, TERRAIN_WEB, 7},    {TERRAIN_OIL, 8, TERRAIN_REEDS, 4},
    {TERRAIN_PILLAR, 2, TERRAIN_RUBBLE, 5}, {TERRAIN_REEDS, 9, TERRAIN_WATER, 3},
    {TERRAIN_PIT, 4, TERRAIN_RUBBLE, 4},
};

static void dress_chambers(Site *site) {
    int next = rng_range(site->rng, 0, COUNT_OF(growths) - 1);
    for (int i = 0; i < site->area_count; i++) {
        if (site->areas[i].drawing)
            continue;
        const Growth *growth = &growths[next++ % COUNT_OF(growths)];
        Point heart = rect_random_cell(rect_grown(site->areas[i].rect, -1), site->rng);
        site_spill(site, heart, growth->heart, growth->heart_size);
        Point fringe = heart;
        Direction way = (Direction)rng_range(site->rng, NORTH, WEST);
        while (site_terrain(site, fringe) == growth->heart)
            fringe = point_step(fringe, way);
        site_spill(site, fringe, growth->fringe, growth->fringe_size);
    }
}

bool roots_dig(Site *site) {
    if (!network_scatter(site, &chambers))
        return false;
    network_link(site, dig_tunnel);
    for (int i = 0; i < site->area_count; i++)
        dig_chamber(site, &site->areas[i]);
    erode(site);
    smooth(site);
    if (!network_has_loop(site))
        return false;
    dress_chambers(site);
    return true;
}
