#include "editor/strokes.h"

#include "base/memory.h"
#include "editor/meanings.h"
#include "engine/grid/rects.h"

typedef struct {
    GlyphMeaning thing;
    Terrain ground;
    bool holds;
} Footing;

/* Asking the reader is slow, and a large stroke asks the same few things over and over. */
typedef struct {
    Chart *chart;
    Paint paint;
    ARRAY(Footing) footings;
} Stroking;

static bool can_stand(Stroking *stroking, Meaning thing, Terrain ground) {
    for (int i = 0; i < stroking->footings.count; i++) {
        Footing known = stroking->footings.items[i];
        if (known.thing.layer == thing.thing.layer && known.thing.kind == thing.thing.kind &&
            known.ground == ground)
            return known.holds;
    }
    thing.ground = ground;
    bool holds = meaning_is_allowed(stroking->chart->mode, &thing);
    ARRAY_PUSH(stroking->footings, (Footing){thing.thing, ground, holds});
    return holds;
}

static Meaning laid_over(Stroking *stroking, Meaning top, Meaning under) {
    if (meaning_is_thing(&top)) {
        /* One that was picked up from water brings its water to plain floor. */
        if (under.ground != TERRAIN_FLOOR && can_stand(stroking, top, under.ground))
            top.ground = under.ground;
        return top;
    }
    if (!meaning_is_thing(&under) || !can_stand(stroking, under, top.ground))
        return top;
    under.ground = top.ground;
    return under;
}

static Meaning erased(Meaning meaning) {
    return meaning_of_terrain(meaning_is_thing(&meaning) ? meaning.ground : TERRAIN_FLOOR);
}

void stroke_set(Chart *chart, Point at, Meaning meaning) {
    Square *square = chart_square(chart, at);
    if (meaning_equal(&square->meaning, &meaning))
        return;
    square->meaning = meaning;
    square->unwritten = false;
}

static void dab(Stroking *stroking, Point at) {
    Square *square = chart_square(stroking->chart, at);
    const Paint *paint = &stroking->paint;
    if (paint->kind == PAINT_HEIGHT)
        square->height = paint->height;
    else if (paint->kind == PAINT_ERASER)
        stroke_set(stroking->chart, at, erased(square->meaning));
    else
        stroke_set(stroking->chart, at, laid_over(stroking, paint->meaning, square->meaning));
}

static void dab_all(Chart *chart, Paint paint, Points *cells, Point to) {
    Stroking stroking = {.chart = chart, .paint = paint};
    if (paint.kind == PAINT_MEANING && paint.meaning.thing.layer == GLYPH_HERO) {
        FOR_EACH_CELL (at, chart_whole(chart))
            if (chart_meaning(chart, at).thing.layer == GLYPH_HERO && !point_equal(at, to))
                stroke_set(chart, at, erased(chart_meaning(chart, at)));
        dab(&stroking, to);
    } else {
        for (int i = 0; i < cells->count; i++)
            dab(&stroking, cells->items[i]);
    }
    ARRAY_FREE(stroking.footings);
    ARRAY_FREE(*cells);
}

/* It never steps across a corner, so that a wall has no gaps and a way can be walked. */
void stroke_line(Chart *chart, Paint paint, Point from, Point to) {
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    Points cells = {0};
    ARRAY_PUSH(cells, from);
    for (int x = 0, y = 0; x < across || y < down;) {
        if ((2 * x + 1) * down < (2 * y + 1) * across)
            x++;
        else
            y++;
        ARRAY_PUSH(cells,
                   (Point){from.x + (to.x < from.x ? -x : x), from.y + (to.y < from.y ? -y : y)});
    }
    dab_all(chart, paint, &cells, to);
}

Rect rect_between(Point a, Point b) {
    return (Rect){min_of(a.x, b.x), min_of(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static void dab_between(Chart *chart, Paint paint, Point from, Point to, Rect spared) {
    Points cells = {0};
    Rect area = rect_between(from, to);
    FOR_EACH_CELL (at, area)
        if (!rect_contains(spared, at))
            ARRAY_PUSH(cells, at);
    dab_all(chart, paint, &cells, to);
}

void stroke_rectangle(Chart *chart, Paint paint, Point from, Point to) {
    dab_between(chart, paint, from, to, (Rect){0});
}

void stroke_outline(Chart *chart, Paint paint, Point from, Point to) {
    dab_between(chart, paint, from, to, rect_grown(rect_between(from, to), -1));
}

/* Terrain and heights spread under things; a thing spreads only over what is just the same. */
static bool are_alike(const Paint *paint, const Square *a, const Square *b) {
    if (paint->kind == PAINT_HEIGHT)
        return a->height == b->height &&
               terrain_is_open(a->meaning.ground) == terrain_is_open(b->meaning.ground);
    if (paint->kind == PAINT_MEANING && !meaning_is_thing(&paint->meaning))
        return a->meaning.ground == b->meaning.ground;
    return meaning_equal(&a->meaning, &b->meaning);
}

void stroke_fill(Chart *chart, Paint paint, Point to) {
    bool *reached = memory_zeroed((size_t)chart->squares.count, sizeof *reached);
    Points cells = {0};
    ARRAY_PUSH(cells, to);
    reached[to.y * chart->width + to.x] = true;
    for (int i = 0; i < cells.count; i++) {
        for (Direction way = 0; way < DIRECTION_COUNT; way++) {
            Point next = point_step(cells.items[i], way);
            if (!rect_contains(chart_whole(chart), next) ||
                reached[next.y * chart->width + next.x] ||
                !are_alike(&paint, chart_square(chart, to), chart_square(chart, next)))
                continue;
            reached[next.y * chart->width + next.x] = true;
            ARRAY_PUSH(cells, next);
        }
    }
    free(reached);
    dab_all(chart, paint, &cells, to);
}

static Meaning lifted(Meaning meaning) {
    if (meaning_is_thing(&meaning))
        meaning.ground = TERRAIN_FLOOR;
    return meaning;
}

void stroke_move(Chart *chart, Point from, Point to) {
    if (point_equal(from, to))
        return;
    Stroking stroking = {.chart = chart};
    Meaning moved = chart_meaning(chart, from), in_the_way = chart_meaning(chart, to);
    Meaning left = erased(moved);
    Meaning arrived = laid_over(&stroking, lifted(moved), in_the_way);
    if (meaning_is_thing(&in_the_way) && (meaning_is_thing(&moved) || !meaning_is_thing(&arrived)))
        left = laid_over(&stroking, lifted(in_the_way), left);
    stroke_set(chart, from, left);
    stroke_set(chart, to, arrived);
    ARRAY_FREE(stroking.footings);
}
