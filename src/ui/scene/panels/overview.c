#include "ui/scene/panels/overview.h"

#include "base/number.h"
#include "ui/scene/map/terraces.h"

enum { FLOOR_RGB = 0x56484a, WALL_RGB = 0xc4884c, ITEM_RGB = 0xffd23f };
enum { MEMORY_RGB = 0x14283c, REVEAL_RGB = 0x4a2f6b };
/* In units. */
enum { PARTIAL_MINIMAP_CELL = 2, MOST_MINIMAP_CELL = 4 };
enum { MOST_EXITS = 16 };

static const Rgb terrain_colours[TERRAIN_COUNT] = {
    [TERRAIN_DOOR] = 0x3fa79f,         [TERRAIN_LOCKED_DOOR] = 0xf095a6,
    [TERRAIN_STAIRS_UP] = 0xa2e6d6,    [TERRAIN_STAIRS_DOWN] = 0xa2e6d6,
    [TERRAIN_EXIT] = 0xa2e6d6,         [TERRAIN_SEALED_STAIRS] = 0xa2e6d6,
    [TERRAIN_TRAP] = 0x915cb5,         [TERRAIN_ENEMIES] = 0xd63c36,
    [TERRAIN_FOOD] = 0xffd23f,         [TERRAIN_HEALTH] = 0xf095a6,
    [TERRAIN_SPIKES] = 0xb8afa4,       [TERRAIN_WATER] = 0x267074,
    [TERRAIN_PIT] = 0x14101c,          [TERRAIN_REEDS] = 0x4f7f38,
    [TERRAIN_FIRE] = 0xf2812b,         [TERRAIN_SPRING] = 0x3a78d0,
    [TERRAIN_SHRINE] = 0xf8e0a8,       [TERRAIN_HALLWAY] = 0x877d77,
    [TERRAIN_WALL] = WALL_RGB,         [TERRAIN_SIDE_WALL] = WALL_RGB,
    [TERRAIN_PILLAR] = WALL_RGB,       [TERRAIN_RAISED_PILLAR] = 0xb8afa4,
    [TERRAIN_DEEP_WATER] = 0x1c3c78,   [TERRAIN_SLUICE] = 0x78d2e6,
    [TERRAIN_DRAIN] = 0xf095a6,        [TERRAIN_ALTAR] = 0xc79bf2,
    [TERRAIN_DUST] = 0xb8afa4,         [TERRAIN_CRUST] = 0x7ca6bc,
    [TERRAIN_VENT] = 0xa85638,         [TERRAIN_LEFT_MIRROR] = 0xf7f3e8,
    [TERRAIN_RIGHT_MIRROR] = 0xf7f3e8, [TERRAIN_GONG] = 0xe0ae68,
    [TERRAIN_CRACKED_GONG] = WALL_RGB, [TERRAIN_PRIEST] = 0xc79bf2,
};

static Rgb cell_rgb(const View *view, ViewCell cell) {
    Rgb rgb = terrain_colours[cell.terrain];
    if (!rgb)
        rgb = view_prospectus(view)->terraces ? terraces_shade(FLOOR_RGB, cell.height) : FLOOR_RGB;
    if (cell.item != ITEM_NONE)
        rgb = ITEM_RGB;
    if (cell.seen == SEEN_NOW)
        return rgb_mix(rgb, RGB_WHITE, 24);
    return rgb_mix(rgb, cell.seen == SEEN_BEFORE ? MEMORY_RGB : REVEAL_RGB, 88);
}

static bool is_way_out(Terrain terrain) {
    return terrain_info(terrain)->ends_floor || terrain == TERRAIN_SEALED_STAIRS;
}

typedef struct {
    Point cells[MOST_EXITS];
    int count;
} Exits;

/* Where several cells share a pixel, the last that is known shows. */
static Exits paint_cells(const Picture *picture, Rect cells) {
    int stride = picture->camera.stride;
    Canvas *canvas = picture->canvas;
    canvas_resize(canvas, (cells.width + stride - 1) / stride,
                  (cells.height + stride - 1) / stride);
    canvas_fill(canvas, (Rect){0, 0, canvas->width, canvas->height},
                painter_rgb(picture->painter, COLOUR_BACKDROP));
    Exits exits = {0};
    for (int y = 0; y < cells.height; y++) {
        Rgb *row = &canvas->pixels.items[(ptrdiff_t)(y / stride) * canvas->width];
        for (int x = 0; x < cells.width; x++) {
            Point at = {cells.x + x, cells.y + y};
            ViewCell cell = view_cell(picture->view, at);
            if (cell.terrain != TERRAIN_ROCK)
                row[x / stride] = cell_rgb(picture->view, cell);
            if (is_way_out(cell.terrain) && exits.count < MOST_EXITS)
                exits.cells[exits.count++] = at;
        }
    }
    return exits;
}

/* Creatures are told from the ground by a dark rim. */
static void draw_dot(const Picture *picture, Point cell, int swell, Colour colour) {
    Painter *painter = picture->painter;
    Rect dot = rect_inset(camera_cell_area(&picture->camera, cell), -swell);
    painter_wash_pixels(painter, rect_inset(dot, -painter_scale(painter)),
                        painter_rgb(painter, COLOUR_BACKDROP), SDL_ALPHA_OPAQUE);
    painter_wash_pixels(painter, dot, painter_rgb(painter, colour), SDL_ALPHA_OPAQUE);
}

void overview_mark(const Picture *picture, Point cell, Colour colour) {
    int line = painter_scale(picture->painter);
    Rect ring = rect_inset(camera_cell_area(&picture->camera, cell), -2 * line);
    Rect sides[4];
    sides[0] = rect_cut_top(&ring, line);
    sides[1] = rect_cut_bottom(&ring, line);
    sides[2] = rect_cut_left(&ring, line);
    sides[3] = rect_cut_right(&ring, line);
    for (int i = 0; i < COUNT_OF(sides); i++)
        painter_wash_pixels(picture->painter, sides[i], painter_rgb(picture->painter, colour),
                            SDL_ALPHA_OPAQUE);
}

void overview_draw(const Picture *picture, Rect cells) {
    const View *view = picture->view;
    Exits exits = paint_cells(picture, cells);
    canvas_show(picture->canvas, picture->painter,
                camera_pixel(&picture->camera, spot_of(rect_corner(cells))),
                picture->camera.cell_size);
    for (int i = 0; i < exits.count; i++)
        overview_mark(picture, exits.cells[i], COLOUR_GOOD);
    for (int i = 0; i < view->monsters.count; i++)
        if (rect_contains(cells, view->monsters.items[i].at))
            draw_dot(picture, view->monsters.items[i].at, 0, COLOUR_DANGER);
    draw_dot(picture, view->hero.at, painter_scale(picture->painter), COLOUR_TEXT);
}

/* Along one side: as many cells as there is room for, round the hero's. */
static Range cells_round(int hero, int level_length, int room) {
    int count = min_of(room, level_length);
    int first = clamp(hero - count / 2, 0, level_length - count);
    return (Range){first, first + count};
}

typedef struct {
    Rect cells;
    int cell_size; /* in pixels */
} Excerpt;

/* All that is known of a level that fits `room`; of a larger one, the part round the hero. */
static Excerpt excerpt_for(const View *view, Rect room, int scale) {
    if (min_of(room.width / view->width, room.height / view->height) >= scale) {
        Rect known = camera_known_cells(view);
        int fit = min_of(room.width / known.width, room.height / known.height);
        return (Excerpt){known, min_of(fit, MOST_MINIMAP_CELL * scale)};
    }
    int size = PARTIAL_MINIMAP_CELL * scale;
    Range across = cells_round(view->hero.at.x, view->width, room.width / size);
    Range down = cells_round(view->hero.at.y, view->height, room.height / size);
    return (Excerpt){
        {across.lowest, down.lowest, across.highest - across.lowest, down.highest - down.lowest},
        size};
}

void overview_draw_minimap(const Picture *picture, Rect area) {
    painter_fill(picture->painter, area, COLOUR_BACKDROP);
    painter_outline(picture->painter, area, COLOUR_RAISED);
    picture_hotspot(picture, area, (SceneHit){.kind = HIT_MINIMAP});
    if (!view_contains(picture->view, picture->view->hero.at))
        return;

    Rect room = painter_to_pixels(picture->painter, rect_inset(area, 3));
    Excerpt excerpt = excerpt_for(picture->view, room, painter_scale(picture->painter));
    Rect cells = excerpt.cells;
    int size = excerpt.cell_size;
    Rect shown = rect_centred(room, cells.width * size, cells.height * size);
    Picture inset = *picture;
    inset.camera = (Camera){.lens = LENS_OVERVIEW,
                            .area = room,
                            .origin = {shown.x - cells.x * size, shown.y - cells.y * size},
                            .cell_size = size,
                            .stride = 1};
    overview_draw(&inset, cells);
}
