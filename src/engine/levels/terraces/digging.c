/* Turns the plotted rooms into a map: floors, doors and walls. */
#include "engine/levels/terraces/works.h"

enum { RAGGED_PERCENT = 45 };

static Rect moved_into(Rect bounds, Rect rect) {
    return (Rect){rect.x - bounds.x, rect.y - bounds.y, rect.width, rect.height};
}

static Rect joined(Rect a, Rect b) {
    return rect_including(rect_including(a, (Point){b.x, b.y}), rect_last_cell(b));
}

static bool make_grid(Works *works) {
    Rect bounds = works->courts[0].rect;
    for (int i = 0; i < works->court_count; i++)
        bounds = joined(bounds, works->courts[i].rect);
    for (int i = 0; i < works->annex_count; i++)
        bounds = joined(bounds, works->annexes[i].rect);
    bounds = rect_grown(bounds, 1);
    if (bounds.width > FLOOR_MAX_WIDTH || bounds.height > FLOOR_MAX_HEIGHT)
        return false;
    for (int i = 0; i < works->court_count; i++) {
        works->courts[i].rect = moved_into(bounds, works->courts[i].rect);
        works->courts[i].way_in = rect_middle(works->courts[i].rect);
    }
    for (int i = 0; i < works->annex_count; i++) {
        works->annexes[i].rect = moved_into(bounds, works->annexes[i].rect);
        works->annexes[i].door = rect_local(bounds, works->annexes[i].door);
    }
    works->level.grid = grid_create(bounds.width, bounds.height, TERRAIN_ROCK);
    return true;
}

static void dig(Works *works, Point at, Terrain terrain, int height) {
    *works_cell(works, at) = (Cell){.terrain = (uint8_t)terrain, .height = (uint8_t)height};
}

/* On the climb each room is a terrace above the last. */
static int height_of(const Works *works, int court) {
    return works_is_climb(works) ? max_of(court - 1, 0) : HIGHEST_GROUND;
}

static int steps_from_corner(Rect rect, Point at) {
    Point last = rect_last_cell(rect);
    return min_of(at.x - rect.x, last.x - at.x) + min_of(at.y - rect.y, last.y - at.y);
}

static void dig_court(Works *works, int index) {
    const Court *court = &works->courts[index];
    FOR_EACH_CELL (at, court->rect)
        if (steps_from_corner(court->rect, at) >= court->rounding)
            dig(works, at, TERRAIN_FLOOR, height_of(works, index));
}

/* Roots have gnawed at the corners. */
static void fray(Works *works, const Court *court) {
    FOR_EACH_CELL (at, court->rect)
        if (steps_from_corner(court->rect, at) == court->rounding && works_is_free(works, at) &&
            rng_percent(works->rng, RAGGED_PERCENT))
            *works_cell(works, at) = (Cell){0};
}

static void open_way(Works *works, Point at, Direction way, Terrain terrain, int height) {
    dig(works, at, terrain, height);
    for (int step = -1; step <= 1; step++) {
        Point near = point_ahead(at, way, step);
        works->claimed[near.y][near.x] = true;
    }
}

static bool is_porch(const Works *works, Rect rect, Point at) {
    return rect_contains(rect, at) && steps_from_corner(rect, at) > 0 &&
           grid_terrain(&works->level.grid, at) == TERRAIN_FLOOR;
}

/* A door, which hides the room beyond until the hero is in it; on the climb, an arch too wide for
 * one swimmer to fill. False if the two share no wall. */
static bool join(Works *works, int from, int to, Point *way_in) {
    Rect near = works->courts[from].rect;
    Rect far = works->courts[to].rect;
    Rect wall = rect_overlap(rect_grown(near, 1), rect_grown(far, 1));
    Direction way =
        wall.width == 1 ? (far.x > near.x ? EAST : WEST) : (far.y > near.y ? SOUTH : NORTH);
    Point door = {0, 0};
    int fitting = 0;
    FOR_EACH_CELL (at, wall) {
        if (!is_porch(works, near, point_ahead(at, way, -1)) ||
            !is_porch(works, far, point_step(at, way)))
            continue;
        if (works_is_climb(works))
            open_way(works, at, way, TERRAIN_FLOOR, height_of(works, from));
        door = rng_range(works->rng, 0, fitting++) == 0 ? at : door;
    }
    bool has_reeds = works->plan->region->layout == LAYOUT_BURROWS;
    if (fitting > 0 && !works_is_climb(works))
        open_way(works, door, way, has_reeds ? TERRAIN_REEDS : TERRAIN_DOOR, HIGHEST_GROUND);
    *way_in = point_step(door, way);
    return fitting > 0;
}

/* More doors give a way round a fight, and spare the walk back from a dead end. None leads past a
 * first meeting, or from the first room to the last. */
static bool may_loop(const Works *works, int from, int to) {
    return works->courts[to].parent != from && !works_is_climb(works) &&
           works->courts[from].known == works->courts[to].known &&
           (to != works->last_court || from > 1) &&
           (from != works->last_court || !works->plan->guarded);
}

bool digging_dig(Works *works) {
    if (!make_grid(works))
        return false;
    for (int i = 0; i < works->court_count; i++)
        dig_court(works, i);
    for (int to = 1; to < works->court_count; to++) {
        Point unused;
        if (!join(works, works->courts[to].parent, to, &works->courts[to].way_in))
            return false;
        for (int from = 1; from < to; from++)
            if (may_loop(works, from, to))
                join(works, from, to, &unused);
    }
    for (int i = 0; i < works->annex_count; i++)
        open_way(works, works->annexes[i].door, works->annexes[i].way, TERRAIN_DOOR,
                 HIGHEST_GROUND);
    for (int i = 1; i < works->court_count && works->plan->region->layout == LAYOUT_BURROWS; i++)
        fray(works, &works->courts[i]);
    return true;
}

void digging_build_walls(Works *works) {
    Grid *grid = &works->level.grid;
    FOR_EACH_CELL (at, grid_whole(grid)) {
        if (grid_terrain(grid, at) != TERRAIN_ROCK)
            continue;
        bool touches = false;
        FOR_EACH_CELL (near, rect_grown(rect_spanning(at, at), 1))
            touches = touches || grid_terrain(grid, near) == TERRAIN_PILLAR ||
                      !terrain_info(grid_terrain(grid, near))->opaque ||
                      terrain_is_open(grid_terrain(grid, near));
        bool faces_sideways = terrain_is_open(grid_terrain(grid, point_step(at, EAST))) ||
                              terrain_is_open(grid_terrain(grid, point_step(at, WEST)));
        if (touches)
            dig(works, at, faces_sideways ? TERRAIN_SIDE_WALL : TERRAIN_WALL, HIGHEST_GROUND);
    }
}
