#include "ui/scene/map/light.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/scene/map/ground.h"

#include <math.h>

/* As canvas_light takes them: 0x80 leaves a channel as it is. */
enum {
    FIRE_LIGHT = 0xf0b078,
    MEMORY_LIGHT = 0x2c4058,
    REVEAL_LIGHT = 0x785c8c,
    CONTRAST_LIGHT = 0x909090,
    CONTRAST_FLOOR_LIGHT = 0x645c54,
    CONTRAST_MEMORY_LIGHT = 0x344868,
    NO_LIGHT = 0,
};

/* Beside the lantern, and at the end of its reach. */
typedef struct {
    Rgb near, far;
} Glow;

static const Glow lamplight = {0xc0a47c, 0x7c746c};
/* Zeroed for a theme that has only the lamp. */
static const Glow own_glows[THEME_COUNT] = {
    [THEME_SHAFT] = {0xaca89c, 0x6c747c},
    [THEME_TEMPLE] = {0xb4a088, 0x787074},
    [THEME_KILNS] = {0xb49c7c, 0x846c5c},
};

enum { EDGE_FADE = 232 };
/* In art pixels. */
enum { LANTERN_REACH = 7 * TILE, FLICKER = 8 };

typedef struct {
    Point spot;
    int reach;
    Glow glow;
} Lantern;

/* A light for each cell of the canvas, and for a border of one cell round it. */
typedef struct {
    Rect cells;
    Rgb *lights;
} LightMap;

static Rgb *light_at(const LightMap *map, int x, int y) {
    return &map->lights[(y - map->cells.y) * map->cells.width + x - map->cells.x];
}

static Lantern lantern_of(const Picture *picture) {
    Glow own = own_glows[picture->view->theme];
    return (Lantern){motion_hero_spot(picture->motion, picture->view->hero.at, picture->move_time),
                     LANTERN_REACH + scatter(picture->tick, 1) % FLICKER,
                     own.near ? own : lamplight};
}

/* Of 256. */
static int fire_glow(const Picture *picture, Point cell) {
    int glow = 0;
    for (int i = 0; i < 9; i++) {
        Point near = cell_near(cell, i);
        if (view_cell(picture->view, near).terrain == TERRAIN_FIRE)
            glow += (i % 2 ? 96 : 64) + scatter(picture->tick, near.x + near.y) % 32;
    }
    return min_of(glow, 224);
}

static Rgb lantern_light(const Picture *picture, Lantern lantern, Point cell) {
    Point spot = spot_of(cell);
    int distance = (int)hypotf((float)(spot.x - lantern.spot.x), (float)(spot.y - lantern.spot.y));
    if (view_is_puzzle(picture->view)) /* every part of its board matters */
        distance = min_of(distance, lantern.reach / 3);
    int left = 256 - min_of(256, distance * 256 / lantern.reach);
    Rgb light = rgb_mix(lantern.glow.far, lantern.glow.near, (left + left * left / 256) / 2);
    return rgb_mix(light, FIRE_LIGHT, fire_glow(picture, cell));
}

static Rgb cell_light(const Picture *picture, Lantern lantern, Point cell) {
    if (!cell_is_shown(picture->view, cell))
        return NO_LIGHT;
    bool plain = painter_is_high_contrast(picture->painter);
    switch ((Seen)view_cell(picture->view, cell).seen) {
    case SEEN_NOW:
        if (!plain)
            return lantern_light(picture, lantern, cell);
        return terrain_is_bare(view_cell(picture->view, cell).terrain) ? CONTRAST_FLOOR_LIGHT
                                                                       : CONTRAST_LIGHT;
    case SEEN_BEFORE:
        return plain || picture->view->revealed ? CONTRAST_MEMORY_LIGHT : MEMORY_LIGHT;
    default:
        return REVEAL_LIGHT;
    }
}

static bool is_opaque(const View *view, Point cell) {
    return terrain_info(view_cell(view, cell).terrain)->opaque;
}

/* What a cell takes from its neighbour. A lit wall gives nothing to the ground behind it. */
static Rgb light_from(const View *view, const LightMap *map, Point cell, Point neighbour) {
    Rgb light = *light_at(map, neighbour.x, neighbour.y);
    bool behind_wall = view_cell(view, cell).seen != SEEN_NOW && !is_opaque(view, cell) &&
                       is_opaque(view, neighbour);
    return light != NO_LIGHT && behind_wall ? *light_at(map, cell.x, cell.y) : light;
}

/* `near` is the light from the three by three cells, and `point` one of as many places on the
 * middle one: its corners, the middles of its sides and its centre. */
static Rgb light_at_point(const Rgb near[9], int point) {
    Rgb own = near[4];
    Rgb beside = near[3 + point % 3];
    Rgb beyond = near[point / 3 * 3 + 1];
    if (beside == NO_LIGHT || beyond == NO_LIGHT || near[point] == NO_LIGHT)
        return rgb_mix(own, NO_LIGHT, EDGE_FADE);
    return rgb_mix(rgb_mix(own, beside, 128), rgb_mix(beyond, near[point], 128), 128);
}

/* It is lit by quarters, so that the middle of the cell always has the cell's own light. */
static void draw_lit_cell(const Picture *picture, const LightMap *map, Point cell) {
    ground_draw_cell(picture, cell);
    bool flat = painter_is_high_contrast(picture->painter);
    Rgb near[9];
    Rgb points[9];
    for (int i = 0; i < 9; i++)
        near[i] = light_from(picture->view, map, cell, flat ? cell : cell_near(cell, i));
    for (int i = 0; i < 9; i++)
        points[i] = light_at_point(near, i);
    for (int quarter = 0; quarter < 4; quarter++) {
        const Rgb *first = &points[quarter / 2 * 3 + quarter % 2];
        Point spot = spot_within(cell, quarter % 2 * TILE / 2, quarter / 2 * TILE / 2);
        canvas_light(picture->canvas, picture_place(picture, spot), TILE / 2,
                     (const Rgb[]){first[0], first[1], first[3], first[4]});
    }
}

void light_draw_ground(const Picture *picture) {
    Rect cells = picture_cells(picture);
    LightMap map = {.cells = rect_inset(cells, -1)};
    map.lights = memory_zeroed((size_t)map.cells.width * (size_t)map.cells.height, sizeof(Rgb));
    Lantern lantern = lantern_of(picture);
    for (int y = map.cells.y; y < map.cells.y + map.cells.height; y++)
        for (int x = map.cells.x; x < map.cells.x + map.cells.width; x++)
            *light_at(&map, x, y) = cell_light(picture, lantern, (Point){x, y});

    canvas_fill(picture->canvas, (Rect){0, 0, picture->canvas->width, picture->canvas->height},
                painter_rgb(picture->painter, COLOUR_BACKDROP));
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (*light_at(&map, x, y) != NO_LIGHT)
                draw_lit_cell(picture, &map, (Point){x, y});
    free(map.lights);
}

Brush light_brush(const View *view, Point cell) {
    static const Brush brushes[] = {
        [SEEN_NEVER] = {.glow = 0x7850b4, .glow_part = 36},
        [SEEN_BEFORE] = {.tint = 0xa8b4c8, .glow = 0x20344c, .glow_part = 48},
        [SEEN_NOW] = {0},
    };
    return brushes[view_cell(view, cell).seen];
}
