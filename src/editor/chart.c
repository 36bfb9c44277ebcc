#include "editor/chart.h"

#include "editor/meanings.h"
#include "engine/grid/rects.h"

Chart chart_create(Mode mode, int width, int height) {
    Chart chart = {.mode = mode, .width = width, .height = height};
    Square wall = {
        .meaning = meaning_of_terrain(TERRAIN_WALL), .height = HIGHEST_GROUND, .unwritten = true};
    ARRAY_RESERVE(chart.squares, width * height);
    for (int i = 0; i < width * height; i++)
        ARRAY_PUSH(chart.squares, wall);
    for (int y = 0; y < height; y++)
        ARRAY_PUSH(chart.origins, y);
    return chart;
}

Chart chart_copy(const Chart *chart) {
    Chart copy = {.mode = chart->mode, .width = chart->width, .height = chart->height};
    ARRAY_ASSIGN(copy.squares, chart->squares);
    ARRAY_ASSIGN(copy.origins, chart->origins);
    return copy;
}

void chart_free(Chart *chart) {
    ARRAY_FREE(chart->squares);
    ARRAY_FREE(chart->origins);
}

bool chart_equal(const Chart *a, const Chart *b) {
    bool equal = a->width == b->width && a->height == b->height;
    for (int i = 0; equal && i < a->squares.count; i++)
        equal = meaning_equal(&a->squares.items[i].meaning, &b->squares.items[i].meaning) &&
                a->squares.items[i].height == b->squares.items[i].height;
    return equal;
}

bool chart_find_hero(const Chart *chart, Point *at) {
    FOR_EACH_CELL (cell, chart_whole(chart)) {
        if (chart_square(chart, cell)->meaning.thing.layer == GLYPH_HERO) {
            *at = cell;
            return true;
        }
    }
    return false;
}

bool chart_has_heights(const Chart *chart) {
    for (int i = 0; i < chart->squares.count; i++)
        if (chart->squares.items[i].height < HIGHEST_GROUND)
            return true;
    return false;
}

static bool is_stone(Meaning meaning) {
    return meaning.ground == TERRAIN_WALL || meaning.ground == TERRAIN_SIDE_WALL ||
           meaning.ground == TERRAIN_ROCK;
}

/* The columns or the rows of a chart, as seen from one side. */
typedef struct {
    bool are_rows;
    int count, length;
} Lines;

static Point cell_of(Lines lines, int line, int along) {
    return lines.are_rows ? (Point){along, line} : (Point){line, along};
}

static bool line_is_stone(const Chart *chart, Lines lines, int line) {
    for (int along = 0; along < lines.length; along++)
        if (!is_stone(chart_meaning(chart, cell_of(lines, line, along))))
            return false;
    return true;
}

/* Floor, but for the walls at its ends, which it takes from the line beside it. */
static Square new_square(const Chart *chart, Lines lines, int beside, int along) {
    Square square = *chart_square(chart, cell_of(lines, beside, along));
    bool at_end = along == 0 || along == lines.length - 1;
    if (!at_end || !is_stone(square.meaning))
        square.meaning = meaning_of_terrain(TERRAIN_FLOOR);
    square.unwritten = false;
    return square;
}

/* Adds a line that will have the number `changed`, or takes that one away. */
static Chart respaced(const Chart *chart, Lines lines, int changed, int step, int beside) {
    Point size = cell_of(lines, lines.count + step, lines.length);
    Chart result = chart_create(chart->mode, size.x, size.y);
    for (int line = 0; line < lines.count + step; line++) {
        bool is_new = step > 0 && line == changed;
        int source = line < changed ? line : line - step;
        for (int along = 0; along < lines.length; along++)
            *chart_square(&result, cell_of(lines, line, along)) =
                is_new ? new_square(chart, lines, beside, along)
                       : *chart_square(chart, cell_of(lines, source, along));
        if (lines.are_rows)
            result.origins.items[line] = is_new ? NEW_ROW : chart->origins.items[source];
    }
    if (!lines.are_rows)
        ARRAY_ASSIGN(result.origins, chart->origins);
    return result;
}

bool chart_move_edge(Chart *chart, Direction side, bool outward) {
    Lines lines = side == NORTH || side == SOUTH ? (Lines){true, chart->height, chart->width}
                                                 : (Lines){false, chart->width, chart->height};
    if (lines.count == (outward ? CHART_MAX_SIDE : 1))
        return false;
    bool is_first = side == NORTH || side == WEST;
    int edge = is_first ? 0 : lines.count - 1;
    int inner = edge;
    if (lines.count > 1 && line_is_stone(chart, lines, edge))
        inner += is_first ? 1 : -1;
    int changed = outward && !is_first ? inner + 1 : inner;
    Chart result = respaced(chart, lines, changed, outward ? 1 : -1, inner);
    chart_free(chart);
    *chart = result;
    return true;
}
