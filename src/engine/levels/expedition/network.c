#include "engine/levels/expedition/network.h"

enum { TRIES_PER_AREA = 60 };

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

bool network_link(Site *site, LinkDigger dig) {
    int links = 0;
    for (int i = 0; i < site->area_count; i++) {
        for (int j = 0; j < i; j++) {
            Point from = rect_middle(site->areas[i].rect);
            Point to = rect_middle(site->areas[j].rect);
            if (!are_neighbours(site, from, to))
                continue;
            dig(site, from, to);
            links++;
        }
    }
    return links >= site->area_count;
}
