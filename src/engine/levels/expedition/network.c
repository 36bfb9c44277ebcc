#include "engine/levels/expedition/network.h"

enum { TRIES_PER_AREA = 60, SMALLEST_ISLAND = 10 };

static bool keeps_gap(const Site *site, int placed, Rect rect, int gap) {
    for (int i = 0; i < placed; i++) {
        Rect overlap = rect_overlap(rect_grown(rect, gap), site->areas[i].rect);
        if (overlap.width > 0 && overlap.height > 0)
            return false;
    }
    return true;
}

static bool place_area(Site *site, int index, const Scatter *scatter) {
    Area *area = &site->areas[index];
    for (int tries = 0; tries < TRIES_PER_AREA; tries++) {
        if (!area->drawing) {
            area->rect.width = rng_range(site->rng, scatter->width.lowest, scatter->width.highest);
            area->rect.height =
                rng_range(site->rng, scatter->height.lowest, scatter->height.highest);
        }
        site_move_at_random(site, area);
        if (keeps_gap(site, index, area->rect, scatter->gap))
            return true;
    }
    return false;
}

bool network_scatter(Site *site, const Scatter *scatter) {
    site->area_count += site->plain_areas;
    for (int i = 0; i < site->area_count; i++)
        if (!place_area(site, i, scatter))
            return false;
    return true;
}

/* Two areas are neighbours unless a third lies in the circle that has them at opposite ends. Such
 * links (Gabriel's graph) join everything and never cross. */
static bool are_neighbours(const Site *site, Point a, Point b) {
    for (int i = 0; i < site->area_count; i++) {
        Point other = rect_middle(site->areas[i].rect);
        if ((a.x - other.x) * (b.x - other.x) + (a.y - other.y) * (b.y - other.y) < 0)
            return false;
    }
    return true;
}

void network_link(Site *site, LinkDigger dig) {
    for (int i = 0; i < site->area_count; i++) {
        for (int j = 0; j < i; j++) {
            Point from = rect_middle(site->areas[i].rect);
            Point to = rect_middle(site->areas[j].rect);
            if (are_neighbours(site, from, to))
                dig(site, from, to);
        }
    }
}

/* StepFacts the rock that is joined to `from`, corners included, and returns how much there is. */
static int measure_rock(const Site *site, Point from, bool met[FLOOR_MAX_HEIGHT][FLOOR_MAX_WIDTH]) {
    Point found[FLOOR_MAX_HEIGHT * FLOOR_MAX_WIDTH];
    int count = 0;
    found[count++] = from;
    met[from.y][from.x] = true;
    for (int next = 0; next < count; next++) {
        Rect round =
            rect_overlap(rect_grown(rect_spanning(found[next], found[next]), 1), WHOLE_SITE);
        FOR_EACH_CELL (at, round) {
            if (met[at.y][at.x] || site_terrain(site, at) != TERRAIN_ROCK)
                continue;
            met[at.y][at.x] = true;
            found[count++] = at;
        }
    }
    return count;
}

bool network_has_loop(const Site *site) {
    bool met[FLOOR_MAX_HEIGHT][FLOOR_MAX_WIDTH] = {0};
    measure_rock(site, (Point){0, 0}, met);
    FOR_EACH_CELL (at, site->bounds)
        if (!met[at.y][at.x] && site_terrain(site, at) == TERRAIN_ROCK &&
            measure_rock(site, at, met) >= SMALLEST_ISLAND)
            return true;
    return false;
}
