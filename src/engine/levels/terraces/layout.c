/* Rooms stand in the slots of a small grid, and a wandering route joins them. */
#include "engine/levels/terraces/works.h"

#include "base/number.h"

enum { COLUMNS = 3, ROWS = 2, LANDING_WIDTH = 5, LANDING_HEIGHT = 4, RAGGED_PERCENT = 45 };

typedef struct {
    int lefts[COLUMNS + 1], tops[ROWS + 1]; /* of the walls between slots */
    Point slots[MOST_COURTS];               /* each court's column and row */
    int entered_from[MOST_COURTS];
} Plot;

static Rect slot_rect(const Plot *plot, Point slot) {
    return rect_spanning((Point){plot->lefts[slot.x] + 1, plot->tops[slot.y] + 1},
                         (Point){plot->lefts[slot.x + 1] - 1, plot->tops[slot.y + 1] - 1});
}

static bool is_open_slot(const Works *works, const Plot *plot, Point slot) {
    for (int i = 0; i < works->court_count; i++)
        if (point_equal(plot->slots[i], slot))
            return false;
    return rect_contains((Rect){0, 0, COLUMNS, ROWS}, slot);
}

static void dig(Works *works, Point at, Terrain terrain) {
    *works_cell(works, at) = (Cell){.terrain = (uint8_t)terrain, .height = HIGHEST_GROUND};
}

static void add_court(Works *works, Plot *plot, Point slot, Rect rect) {
    plot->slots[works->court_count] = slot;
    works->courts[works->court_count++] = (Court){.rect = rect, .way_in = rect_middle(rect)};
    FOR_EACH_CELL (at, rect)
        dig(works, at, TERRAIN_FLOOR);
}

/* A small room, against the side of its slot that the route leaves by. */
static Rect landing_in(Rect slot, Direction way) {
    Rect landing = {slot.x + (slot.width - LANDING_WIDTH) / 2,
                    slot.y + (slot.height - LANDING_HEIGHT) / 2, LANDING_WIDTH, LANDING_HEIGHT};
    while (rect_encloses(slot, landing)) {
        Point corner = point_step((Point){landing.x, landing.y}, way);
        landing = (Rect){corner.x, corner.y, LANDING_WIDTH, LANDING_HEIGHT};
    }
    Point corner = point_ahead((Point){landing.x, landing.y}, way, -1);
    return (Rect){corner.x, corner.y, LANDING_WIDTH, LANDING_HEIGHT};
}

/* A door, which hides the room beyond until the hero is in it. Returns the first cell there. */
static Point join(Works *works, const Court *from, Direction way) {
    Rect along = rect_grown(from->rect, -1);
    Point at = rect_random_cell(along, works->rng);
    while (rect_contains(from->rect, at))
        at = point_step(at, way);
    dig(works, at, works->plan->theme == THEME_ROOTS ? TERRAIN_REEDS : TERRAIN_DOOR);

    for (int step = -1; step <= 1; step++) {
        Point near = point_ahead(at, way, step);
        works->claimed[near.y][near.x] = true;
    }
    return point_step(at, way);
}

static bool add_court_beside(Works *works, Plot *plot, int from, Direction way) {
    Point slot = point_step(plot->slots[from], way);
    if (!is_open_slot(works, plot, slot))
        return false;
    add_court(works, plot, slot, slot_rect(plot, slot));
    works->courts[works->court_count - 1].way_in = join(works, &works->courts[from], way);
    plot->entered_from[works->court_count - 1] = from;
    return true;
}

static bool add_court_anywhere_beside(Works *works, Plot *plot, int from) {
    Direction way = (Direction)rng_range(works->rng, NORTH, WEST);
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way))
        if (add_court_beside(works, plot, from, way))
            return true;
    return false;
}

/* More doors give a way round a fight, and spare the walk back from a dead end. The last room is
 * never next door to the first. */
static void add_loops(Works *works, const Plot *plot) {
    for (int to = 2; to < works->court_count; to++)
        for (int from = 1; from < to; from++)
            if (point_distance(plot->slots[from], plot->slots[to]) == 1 &&
                plot->entered_from[to] != from && (to != works->last_court || from > 1) &&
                (from != works->last_court || !works->plan->guarded))
                join(works, &works->courts[from], point_toward(plot->slots[from], plot->slots[to]));
}

/* Roots have rounded the corners. */
static void wear_corners(Works *works, Rect rect) {
    Point last = rect_last_cell(rect);
    FOR_EACH_CELL (at, rect) {
        int from_corner =
            min_of(at.x - rect.x, last.x - at.x) + min_of(at.y - rect.y, last.y - at.y);
        if (works_is_free(works, at) &&
            (from_corner == 0 || (from_corner == 1 && rng_percent(works->rng, RAGGED_PERCENT))))
            *works_cell(works, at) = (Cell){0};
    }
}

bool layout_dig(Works *works) {
    Plot plot = {0};
    for (int column = 0; column < COLUMNS; column++)
        plot.lefts[column + 1] = plot.lefts[column] + 1 + rng_range(works->rng, 6, 7);
    for (int row = 0; row < ROWS; row++)
        plot.tops[row + 1] = plot.tops[row] + 1 + rng_range(works->rng, 6, 7);
    works->level.grid = grid_create(plot.lefts[COLUMNS] + 1, plot.tops[ROWS] + 1, TERRAIN_ROCK);
    Point first = rect_random_cell((Rect){0, 0, COLUMNS, ROWS}, works->rng);
    Direction way = (Direction)rng_range(works->rng, NORTH, WEST);
    add_court(works, &plot, first, landing_in(slot_rect(&plot, first), way));
    if (!add_court_beside(works, &plot, 0, way))
        return false;
    /* One room is left for the side, where there is a choice to be had. */
    works->last_court = works->plan->rooms - 1;
    while (works->court_count <= works->last_court)
        if (!add_court_anywhere_beside(works, &plot, works->court_count - 1))
            return false;
    if (!add_court_anywhere_beside(works, &plot, rng_range(works->rng, 1, works->last_court - 1)))
        return false;
    add_loops(works, &plot);
    for (int i = 1; i < works->court_count && works->plan->theme == THEME_ROOTS; i++)
        wear_corners(works, works->courts[i].rect);
    return true;
}

static bool is_dug(const Grid *grid, Point at) {
    Terrain terrain = grid_terrain(grid, at);
    return terrain != TERRAIN_ROCK && terrain != TERRAIN_WALL && terrain != TERRAIN_SIDE_WALL;
}

void layout_build_walls(Works *works) {
    Grid *grid = &works->level.grid;
    FOR_EACH_CELL (at, ((Rect){0, 0, grid->width, grid->height})) {
        bool touches = false;
        FOR_EACH_CELL (near, rect_grown(rect_spanning(at, at), 1))
            touches = touches || terrain_is_open(grid_terrain(grid, near));
        if (!touches || is_dug(grid, at))
            continue;
        bool faces_sideways = terrain_is_open(grid_terrain(grid, point_step(at, EAST))) ||
                              terrain_is_open(grid_terrain(grid, point_step(at, WEST)));
        dig(works, at, faces_sideways ? TERRAIN_SIDE_WALL : TERRAIN_WALL);
    }
}

bool works_pick(Works *works, const Court *court, Range heights, int steps, Point *picked) {
    int fitting = 0;
    FOR_EACH_CELL (at, court->rect) {
        int height = works_cell(works, at)->height;
        if (works_is_free(works, at) && height >= heights.lowest && height <= heights.highest &&
            point_distance(at, court->way_in) >= steps && rng_range(works->rng, 0, fitting++) == 0)
            *picked = at;
    }
    if (fitting > 0)
        works->claimed[picked->y][picked->x] = true;
    return fitting > 0;
}
