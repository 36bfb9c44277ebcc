/* Each region's way of standing its rooms. Only rectangles are settled here, anywhere on the plane.
 */
#include "engine/levels/terraces/works.h"

enum { COLUMNS = 3, ROWS = 2, ROUTE_ROOMS = 4 };

typedef struct {
    int width, height, rounding;
} Shape;

static bool add_court(Works *works, int parent, Rect rect, int rounding) {
    if (!works_has_room(works, rect))
        return false;
    works->courts[works->court_count++] =
        (Court){.rect = rect, .parent = parent, .rounding = rounding, .way_in = rect_middle(rect)};
    return true;
}

/* Beyond one wall of `parent`, and `shift` cells along it from the middle. */
static bool attach(Works *works, int parent, Direction way, Shape shape, int shift) {
    Rect rect = rect_beside(works->courts[parent].rect, way, shape.width, shape.height, shift);
    return add_court(works, parent, rect, shape.rounding);
}

static bool extend(Works *works, Direction way, Shape shape, int shift) {
    works->last_court = works->court_count;
    return attach(works, works->court_count - 1, way, shape, shift);
}

static void add_landing(Works *works) {
    add_court(works, 0, (Rect){0, 0, LANDING_SIDE, LANDING_SIDE}, 0);
}

static Direction either(Works *works, Direction way) {
    return rng_percent(works->rng, 50) ? way : direction_opposite(way);
}

/* The rooms of a block stand in the slots of a small grid, and a wandering route joins them. */
typedef struct {
    int lefts[COLUMNS + 1], tops[ROWS + 1]; /* of the walls between slots */
    Point slots[MOST_COURTS];               /* each court's column and row */
    int rounding;
} Block;

static Rect slot_rect(const Block *block, Point slot) {
    return rect_spanning((Point){block->lefts[slot.x] + 1, block->tops[slot.y] + 1},
                         (Point){block->lefts[slot.x + 1] - 1, block->tops[slot.y + 1] - 1});
}

static bool fill_slot(Works *works, Block *block, int parent, Direction way) {
    Point slot = point_step(block->slots[parent], way);
    block->slots[works->court_count] = slot;
    return rect_contains((Rect){0, 0, COLUMNS, ROWS}, slot) &&
           add_court(works, parent, slot_rect(block, slot), block->rounding);
}

static bool fill_any_slot(Works *works, Block *block, int parent) {
    Direction way = (Direction)rng_range(works->rng, NORTH, WEST);
    for (int i = 0; i < DIRECTION_COUNT; i++, way = direction_right(way))
        if (fill_slot(works, block, parent, way))
            return true;
    return false;
}

static bool plot_block(Works *works, Range widths, int rounding) {
    Block block = {.rounding = rounding};
    for (int column = 0; column < COLUMNS; column++)
        block.lefts[column + 1] =
            block.lefts[column] + 1 + rng_range(works->rng, widths.lowest, widths.highest);
    for (int row = 0; row < ROWS; row++)
        block.tops[row + 1] = block.tops[row] + 1 + rng_range(works->rng, 6, 7);
    block.slots[0] = rect_random_cell((Rect){0, 0, COLUMNS, ROWS}, works->rng);
    Direction way = (Direction)rng_range(works->rng, NORTH, WEST);
    Point first = point_step(block.slots[0], way);
    if (!rect_contains((Rect){0, 0, COLUMNS, ROWS}, first))
        return false;
    add_court(works, 0,
              rect_beside(slot_rect(&block, first), direction_opposite(way), LANDING_SIDE,
                          LANDING_SIDE, 0),
              0);
    bool fits = fill_slot(works, &block, 0, way);
    while (fits && works->court_count <= ROUTE_ROOMS)
        fits = fill_any_slot(works, &block, works->court_count - 1);
    works->last_court = ROUTE_ROOMS;
    return fits && fill_any_slot(works, &block, rng_range(works->rng, 1, ROUTE_ROOMS - 1));
}

static bool plot_halls(Works *works) {
    return plot_block(works, (Range){6, 7}, 0);
}

static bool plot_burrows(Works *works) {
    return plot_block(works, (Range){6, 7}, 1);
}

static bool plot_arcades(Works *works) {
    return plot_block(works, (Range){7, 9}, 0);
}

/* A loft lies across the ends of the middle bays. */
static bool plot_barns(Works *works) {
    Direction along = either(works, EAST);
    add_landing(works);
    for (int bay = 0; bay < ROUTE_ROOMS; bay++) {
        Shape shape = {rng_range(works->rng, 5, 6), 8, 0};
        if (!extend(works, along, shape, 0))
            return false;
    }
    return attach(works, 2, either(works, NORTH), (Shape){9, 5, 0}, along == EAST ? 3 : -3);
}

static bool plot_mandala(Works *works) {
    static const Shape shrine = {7, 7, 1};
    static const Shape side_shrine = {7, 6, 1};
    Direction along = either(works, EAST);
    add_landing(works);
    return extend(works, along, shrine, 0) && extend(works, along, (Shape){9, 7, 1}, 0) &&
           extend(works, along, shrine, 0) && attach(works, 2, NORTH, side_shrine, 0) &&
           attach(works, 2, SOUTH, side_shrine, 0);
}

static bool plot_ovens(Works *works) {
    static const Shape oven = {7, 7, 2};
    Direction way = (Direction)rng_range(works->rng, NORTH, WEST);
    bool fits = true;
    add_landing(works);
    for (int room = 0; room < ROUTE_ROOMS && fits; room++) {
        fits = extend(works, way, oven, room > 0 ? 2 * rng_range(works->rng, -1, 1) : 0);
        way = either(works, direction_right(way));
    }
    int parent = rng_range(works->rng, 1, ROUTE_ROOMS - 1);
    return fits && attach(works, parent, (Direction)rng_range(works->rng, NORTH, WEST), oven, 0);
}

static bool plot_mouth(Works *works) {
    static const Shape room = {6, 6, 0};
    Direction along = either(works, EAST);
    add_landing(works);
    return extend(works, along, room, 0) && extend(works, SOUTH, room, 0) &&
           extend(works, either(works, along), (Shape){7, 6, 0}, 0);
}

static bool plot_grotto(Works *works) {
    add_landing(works);
    return extend(works, SOUTH, (Shape){9, 9, 2}, 0);
}

static bool plot_flights(Works *works) {
    static const Shape flight = {7, 5, 0};
    add_landing(works);
    bool fits = extend(works, either(works, EAST), flight, 0);
    for (int room = 0; room < 2 && fits; room++)
        fits = extend(works, NORTH, flight, rng_range(works->rng, -2, 2));
    return fits;
}

bool layout_plot(Works *works) {
    static bool (*const plotters[LAYOUT_COUNT])(Works *) = {
        [LAYOUT_HALLS] = plot_halls,     [LAYOUT_BURROWS] = plot_burrows,
        [LAYOUT_ARCADES] = plot_arcades, [LAYOUT_BARNS] = plot_barns,
        [LAYOUT_MANDALA] = plot_mandala, [LAYOUT_OVENS] = plot_ovens,
        [LAYOUT_MOUTH] = plot_mouth,     [LAYOUT_GROTTO] = plot_grotto,
        [LAYOUT_FLIGHTS] = plot_flights};
    return plotters[works->plan->region->layout](works);
}
