#include "engine/levels/expedition/network.h"
#include "engine/levels/expedition/regions.h"

enum { PILLAR_SPACING = 3, SUNKEN_PERCENT = 25 };

static const Scatter landings = {.width = {4, 7}, .height = {4, 5}, .gap = 3};

static void flood(Site *site, Rect rect) {
    FOR_EACH_CELL (at, rect)
        if (site_terrain(site, at) == TERRAIN_ROCK)
            site_set(site, at, TERRAIN_WATER);
}

static Rect causeway_between(Point from, Point to) {
    Rect rect = rect_spanning(from, to);
    return (Rect){rect.x, rect.y, rect.width + 1, rect.height + 1};
}

/* Two cells wide, with one bend. Some have sunk, and are a short cut that costs food. */
static void dig_causeway(Site *site, Point from, Point to) {
    Point bend = rng_percent(site->rng, 50) ? (Point){from.x, to.y} : (Point){to.x, from.y};
    bool sunken = rng_percent(site->rng, SUNKEN_PERCENT);
    int margin = sunken || rng_percent(site->rng, 50);
    Rect legs[] = {causeway_between(from, bend), causeway_between(bend, to)};
    for (int i = 0; i < COUNT_OF(legs); i++) {
        flood(site, rect_grown(legs[i], margin));
        if (!sunken)
            site_fill(site, legs[i], TERRAIN_FLOOR);
    }
}

static void dig_hall(Site *site, const Area *area) {
    site_fill(site, area->rect, TERRAIN_FLOOR);
    if (!area->drawing)
        flood(site, rect_grown(area->rect, rng_range(site->rng, 1, 3)));
}

/* One lattice runs through all the halls, as if they held up one roof. */
static void raise_pillars(Site *site) {
    Point origin = rect_random_cell((Rect){0, 0, PILLAR_SPACING, PILLAR_SPACING}, site->rng);
    for (Point at = origin; at.y < FLOOR_MAX_HEIGHT; at.y += PILLAR_SPACING) {
        for (at.x = origin.x; at.x < FLOOR_MAX_WIDTH; at.x += PILLAR_SPACING) {
            bool wet = site_terrain(site, at) == TERRAIN_WATER;
            bool roomy =
                site_count_round(site, at, wet ? SAFE_GROUND : TERRAIN_BIT(TERRAIN_FLOOR)) == 8;
            if (roomy ||
                (wet && site_count_round(site, at, SAFE_GROUND) == 5 && site_can_block(site, at)))
                site_set(site, at, TERRAIN_PILLAR);
        }
    }
}

static void dress_landings(Site *site) {
    static const Terrain litter[] = {TERRAIN_RUBBLE, TERRAIN_REEDS, TERRAIN_OIL};
    for (int i = 0; i < site->area_count; i++)
        if (!site->areas[i].drawing && rng_percent(site->rng, 60))
            site_spill(site, rect_random_cell(site->areas[i].rect, site->rng),
                       litter[i % COUNT_OF(litter)], 3);
}

bool cistern_dig(Site *site) {
    if (!network_scatter(site, &landings))
        return false;
    network_link(site, dig_causeway);
    for (int i = 0; i < site->area_count; i++)
        dig_hall(site, &site->areas[i]);
    if (!network_has_loop(site))
        return false;
    raise_pillars(site);
    dress_landings(site);
    return true;
}
