#include "engine/levels/expedition/site.h"

#include "base/number.h"

enum { RING_CELLS = 8, HANDFUL = 24 };

/* Clockwise from the north, so that even ones share a side with the middle. */
static const Point ring[RING_CELLS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                       {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static Point ring_cell(Point middle, int index) {
    Point offset = ring[index % RING_CELLS];
    return (Point){middle.x + offset.x, middle.y + offset.y};
}

void site_free(Site *site) {
    ARRAY_FREE(site->prize_spots);
    ARRAY_FREE(site->ground);
    reach_free(&site->from_start);
    reach_free(&site->from_stairs);
}

void site_set(Site *site, Point at, Terrain terrain) {
    if (rect_contains(rect_grown(WHOLE_SITE, -1), at))
        grid_cell(&site->level.grid, at)->terrain = (uint8_t)terrain;
}

void site_fill(Site *site, Rect rect, Terrain terrain) {
    FOR_EACH_CELL (at, rect)
        site_set(site, at, terrain);
}

void site_claim(Site *site, Rect rect) {
    FOR_EACH_CELL (at, rect)
        site->claimed[at.y][at.x] = true;
}

bool site_is_rock(const Site *site, Rect rect) {
    FOR_EACH_CELL (at, rect)
        if (!grid_contains(&site->level.grid, at) || site_terrain(site, at) != TERRAIN_ROCK)
            return false;
    return true;
}

int site_count_round(const Site *site, Point at, TerrainSet set) {
    int count = 0;
    for (int i = 0; i < RING_CELLS; i++)
        count += terrain_in(set, site_terrain(site, ring_cell(at, i)));
    return count;
}

bool site_can_block(const Site *site, Point at) {
    int runs = 0;
    for (int i = 0; i < RING_CELLS; i += 2) {
        bool joins_next =
            site_is_safe(site, ring_cell(at, i + 1)) && site_is_safe(site, ring_cell(at, i + 2));
        runs += site_is_safe(site, ring_cell(at, i)) && !joins_next;
    }
    return runs <= 1;
}

void site_spill(Site *site, Point from, Terrain terrain, int size) {
    bool blocks = !terrain_in(SAFE_GROUND, terrain);
    Point at = from;
    for (int tries = 6 * size; tries > 0 && size > 0; tries--) {
        if (site_is_free(site, at) && (!blocks || site_can_block(site, at))) {
            site_set(site, at, terrain);
            size--;
        }
        Point next = point_step(at, (Direction)rng_range(site->rng, NORTH, WEST));
        at = site_is_free(site, next) || site_terrain(site, next) == terrain ? next : from;
    }
}

static int greatest_common_divisor(int a, int b) {
    return b == 0 ? a : greatest_common_divisor(b, a % b);
}

bool site_choose(Site *site, CellJudge judge, const void *context, Point *chosen) {
    /* A stride that shares no factor with the count visits each cell once, well spread. */
    int count = site->ground.count;
    int index = rng_range(site->rng, 0, count - 1);
    int stride = rng_range(site->rng, count / 8 + 1, count / 2 + 1);
    while (greatest_common_divisor(stride, count) != 1)
        stride++;
    int best = UNFIT;
    for (int seen = 0, fit = 0; seen < count && fit < HANDFUL; seen++) {
        index = (index + stride) % count;
        int score = judge(site, site->ground.items[index], context);
        fit += score > UNFIT;
        if (score > best) {
            best = score;
            *chosen = site->ground.items[index];
        }
    }
    return best > UNFIT;
}

int site_detour(const Site *site, Point at) {
    return reach_steps(&site->from_start, at) + reach_steps(&site->from_stairs, at) -
           reach_steps(&site->from_start, site->stairs);
}

int site_nearest_monster(const Site *site, Point at) {
    int nearest = FLOOR_MAX_WIDTH + FLOOR_MAX_HEIGHT;
    for (int i = 0; i < site->level.spawns.count; i++)
        nearest = min_of(nearest, point_distance(at, site->level.spawns.items[i].at));
    return nearest;
}

void site_move_at_random(Site *site, Area *area) {
    Rect corners = site->bounds;
    corners.width -= area->rect.width - 1;
    corners.height -= area->rect.height - 1;
    Point corner = rect_random_cell(corners, site->rng);
    if (area->arena)
        corner.x = corner.x < rect_middle(corners).x ? corners.x : rect_last_cell(corners).x;
    area->rect.x = corner.x;
    area->rect.y = corner.y;
}
