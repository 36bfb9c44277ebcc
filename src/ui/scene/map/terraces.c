#include "ui/scene/map/terraces.h"

#include "base/number.h"

#include <math.h>

enum { SUNKEN_FADE = 150, MARK_FADE = 70, MARK_WASH = 44, FOAM = 0xd8f4ec, MARK_RGB = 0x78d2e6 };
enum { DEEP_RGB = 0x0838b0, DEEP_GLOW = 110 };
/* In art pixels. Moving water is drawn in drops, and begins this far from its new shore. */
enum { DROP = 2, SHORE_CELLS = 2, SURGE = SHORE_CELLS * TILE, FOAM_WIDTH = 2, RIPPLE = 2 };

static const struct {
    Rgb rgb;
    int part;
} shades[HIGHEST_GROUND + 1] = {{0x14101c, 96}, {0x14101c, 24}, {0xf7f3e8, 22}};

Rgb terraces_shade(Rgb rgb, int height) {
    height = min_of(height, HIGHEST_GROUND);
    return rgb_mix(rgb, shades[height].rgb, shades[height].part);
}

static bool is_step_up(const View *view, Point cell, Direction side) {
    ViewCell beyond = view_cell(view, point_step(cell, side));
    return beyond.height > view_cell(view, cell).height && !terrain_is_walling(beyond.terrain);
}

static void draw_steps(const Picture *picture, Point cell) {
    static const Direction order[] = {SOUTH, WEST, EAST, NORTH};
    const View *view = picture->view;
    for (int i = 0; i < COUNT_OF(order); i++) {
        Direction side = order[i];
        if (!is_step_up(view, cell, side))
            continue;
        bool sunken = view_cell(view, point_step(cell, side)).height < view->water;
        const ThemeTiles *tiles = &picture->artwork->themes[sunken ? THEME_CISTERN : view->theme];
        const Sprite steps[DIRECTION_COUNT] = {tiles->step_north, tiles->step_west,
                                               tiles->step_south, tiles->step_west};
        picture_stamp(picture, steps[side], cell,
                      (Brush){.flipped = side == EAST, .fade = sunken ? SUNKEN_FADE : 0});
    }
}

static void draw_banks(const Picture *picture, Point cell) {
    static const Art banks[DIRECTION_COUNT] = {ART_BANK_NORTH, ART_BANK_SIDE, ART_BANK_SOUTH,
                                               ART_BANK_SIDE};
    const View *view = picture->view;
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        Point beyond = point_step(cell, side);
        if (!terrain_is_water(view_cell(view, beyond).terrain) && cell_is_shown(view, beyond) &&
            !is_step_up(view, cell, side))
            picture_stamp(picture, picture_art(picture, banks[side]), cell,
                          (Brush){.flipped = side == EAST});
    }
}

/* The spots of the higher cells and walls round one cell. */
typedef struct {
    Point spots[(2 * SHORE_CELLS + 1) * (2 * SHORE_CELLS + 1)];
    int count;
} Shore;

static Shore shore_of(const View *view, Point cell) {
    Shore shore = {0};
    for (int y = cell.y - SHORE_CELLS; y <= cell.y + SHORE_CELLS; y++)
        for (int x = cell.x - SHORE_CELLS; x <= cell.x + SHORE_CELLS; x++) {
            ViewCell near = view_cell(view, (Point){x, y});
            if (near.height > view_cell(view, cell).height || terrain_is_walling(near.terrain))
                shore.spots[shore.count++] = spot_of((Point){x, y});
        }
    return shore;
}

static int distance_to(const Shore *shore, Point spot) {
    int least = SURGE * SURGE;
    for (int i = 0; i < shore->count; i++) {
        int x = spot.x - clamp(spot.x, shore->spots[i].x, shore->spots[i].x + TILE - DROP);
        int y = spot.y - clamp(spot.y, shore->spots[i].y, shore->spots[i].y + TILE - DROP);
        least = min_of(least, x * x + y * y);
    }
    return (int)sqrtf((float)least);
}

/* The lantern would turn the deep as dull as dry ground. */
static Brush brush_for(Terrain water) {
    return water == TERRAIN_DEEP_WATER ? (Brush){.glow = DEEP_RGB, .glow_part = DEEP_GLOW}
                                       : (Brush){0};
}

/* Lays `water` wherever the shore is farther than `front`, behind a line of foam. */
static void draw_surge(const Picture *picture, Point cell, Terrain water, int front) {
    Shore shore = shore_of(picture->view, cell);
    Sprite whole = picture_terrain(picture, cell, water);
    for (int y = 0; y < TILE; y += DROP)
        for (int x = 0; x < TILE; x += DROP) {
            Point spot = spot_within(cell, x, y);
            Point place = picture_place(picture, spot);
            int behind = distance_to(&shore, spot) - front + scatter(spot.x, spot.y) % RIPPLE;
            if (behind >= 0)
                canvas_sprite(picture->canvas, picture->sheet,
                              (Sprite){whole.x + x, whole.y + y, DROP, DROP, 1}, place,
                              brush_for(water));
            if (behind >= 0 && behind < 2 * FOAM_WIDTH)
                canvas_wash(picture->canvas, (Rect){place.x, place.y, DROP, DROP}, FOAM,
                            (behind < FOAM_WIDTH ? 170 : 60) / (water == TERRAIN_WATER ? 1 : 3));
        }
}

static void draw_water(const Picture *picture, Point cell) {
    const View *view = picture->view;
    int rise = picture->motion->water_rise;
    int left = motion_water_left(picture->motion, picture->move_time);
    Terrain now = (Terrain)view_cell(view, cell).terrain;
    Terrain before = left > 0 ? view_terrain_at_level(view, cell, view->water - rise) : now;
    Terrain low = rise > 0 ? before : now;
    if (terrain_is_water(low))
        picture_stamp(picture, picture_terrain(picture, cell, low), cell, brush_for(low));
    int ebb = rise > 0 ? left : 256 - left; /* squared, so that it lingers by the steps */
    if (before != now)
        draw_surge(picture, cell, rise > 0 ? now : before,
                   (SURGE + RIPPLE) * ebb * ebb / (256 * 256));
    else if (terrain_is_water(now))
        draw_banks(picture, cell);
}

void terraces_draw_cell(const Picture *picture, Point cell) {
    int height = min_of(view_cell(picture->view, cell).height, HIGHEST_GROUND);
    if (view_prospectus(picture->view)->terraces)
        canvas_wash(picture->canvas, picture_tile(picture, cell), shades[height].rgb,
                    shades[height].part);
    draw_water(picture, cell);
    draw_steps(picture, cell);
}

void terraces_mark_change(const Picture *picture, int level) {
    const View *view = picture->view;
    Rect cells = picture_cells(picture);
    for (Point at = {0, cells.y}; at.y < cells.y + cells.height && level != view->water; at.y++)
        for (at.x = cells.x; at.x < cells.x + cells.width; at.x++) {
            ViewCell cell = view_cell(view, at);
            if (view_terrain_at_level(view, at, level) == cell.terrain)
                continue;
            bool rises = level > view->water;
            if (rises)
                canvas_wash(picture->canvas, picture_tile(picture, at), MARK_RGB, MARK_WASH);
            picture_stamp(
                picture, picture_art(picture, rises ? ART_RISING : ART_FALLING), at,
                (Brush){.tint = MARK_RGB, .fade = cell.seen == SEEN_NOW ? MARK_FADE : SUNKEN_FADE});
        }
}
