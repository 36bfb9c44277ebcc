#include "ui/scene/map/ground.h"

#include "ui/scene/map/terraces.h"

enum { FLOORS_PER_DETAIL = 12, WALLS_PER_DETAIL = 6, PIT_RGB = 0x14101c, PIT_RIM_RGB = 0x877d77 };

static Terrain terrain_at(const View *view, Point cell) {
    return (Terrain)view_cell(view, cell).terrain;
}

static bool is_open(const View *view, Point cell) {
    return !terrain_is_walling(terrain_at(view, cell));
}

static void lay(const Picture *picture, Sprite sprite, Point cell) {
    picture_stamp(picture, sprite, cell, (Brush){0});
}

/* One of the sprite's frames, always the same for a cell. */
static void lay_variant(const Picture *picture, Sprite sprite, Point cell) {
    lay(picture, sprite_frame(sprite, scatter(cell.x, cell.y)), cell);
}

static bool is_one_in(int count, Point cell) {
    return scatter(cell.y + count, cell.x) % count == 0;
}

static void draw_floor(const Picture *picture, const ThemeTiles *tiles, Point cell) {
    Terrain terrain = terrain_at(picture->view, cell);
    Sprite sprite = tiles->floor;
    if (terrain == TERRAIN_HALLWAY)
        sprite = tiles->hallway;
    else if (terrain == TERRAIN_FLOOR && is_one_in(FLOORS_PER_DETAIL, cell) &&
             !painter_is_high_contrast(picture->painter))
        sprite = tiles->detail;
    lay_variant(picture, sprite, cell);
    Point north = point_step(cell, NORTH);
    if (!is_open(picture->view, north) && cell_is_shown(picture->view, north))
        lay(picture, tiles->shade, cell);
}

static bool is_border(const View *view, Point cell) {
    return !rect_contains(rect_inset((Rect){0, 0, view->width, view->height}, 1), cell);
}

/* A cavern is mostly floor, so there a wall stands free until its neighbour is seen. */
static bool looks_open(const View *view, Point cell) {
    return is_open(view, cell) ||
           (view_has(view)->open_ground && terrain_at(view, cell) == TERRAIN_ROCK &&
            !is_border(view, cell));
}

static void draw_wall(const Picture *picture, const ThemeTiles *tiles, Point cell) {
    bool open[DIRECTION_COUNT];
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        open[side] = looks_open(picture->view, point_step(cell, side));
    if (open[NORTH] && open[EAST] && open[SOUTH] && open[WEST]) {
        draw_floor(picture, tiles, cell);
        lay(picture, tiles->pillar, cell);
        return;
    }
    Sprite front = is_one_in(WALLS_PER_DETAIL, cell) ? tiles->wall_detail : tiles->wall_front;
    lay_variant(picture, open[SOUTH] ? front : tiles->wall_top, cell);
    if (open[NORTH])
        lay(picture, tiles->edge_north, cell);
    if (open[WEST])
        lay(picture, open[SOUTH] ? tiles->end_west : tiles->edge_west, cell);
    if (open[EAST])
        lay(picture, open[SOUTH] ? tiles->end_east : tiles->edge_east, cell);
}

/* Pits that touch make one hole, whose far side shows only along its northern rim. */
static void draw_pit(const Picture *picture, Point cell) {
    static Rect (*const cut_side[DIRECTION_COUNT])(Rect *, int) = {rect_cut_top, rect_cut_right,
                                                                   rect_cut_bottom, rect_cut_left};
    Sprite far_side = picture->artwork->terrain[TERRAIN_PIT];
    far_side.height /= 2;
    Rect hole = picture_tile(picture, cell);
    canvas_fill(picture->canvas, hole, PIT_RGB);
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (terrain_at(picture->view, point_step(cell, side)) == TERRAIN_PIT)
            continue;
        if (side == NORTH)
            lay(picture, far_side, cell);
        else
            canvas_fill(picture->canvas, cut_side[side](&hole, 1), PIT_RIM_RGB);
    }
}

static bool is_oil(const View *view, Point cell, Direction side) {
    return terrain_at(view, point_step(cell, side)) == TERRAIN_OIL;
}

/* Each quarter runs on into the oil beside it, so that a spill is one slick. */
static void draw_oil(const Picture *picture, Point cell) {
    enum { HALF = TILE / 2 };
    for (int quarter = 0; quarter < 4; quarter++) {
        int x = quarter % 2 * HALF;
        int y = quarter / 2 * HALF;
        int joins = is_oil(picture->view, cell, x ? EAST : WEST) +
                    2 * is_oil(picture->view, cell, y ? SOUTH : NORTH);
        Sprite whole = joins ? sprite_frame(picture_art(picture, ART_JOINED_OIL), joins - 1)
                             : picture->artwork->terrain[TERRAIN_OIL];
        canvas_sprite(picture->canvas, picture->sheet,
                      (Sprite){whole.x + x, whole.y + y, HALF, HALF, 1},
                      picture_place(picture, spot_within(cell, x, y)), (Brush){0});
    }
}

/* A new one grows out of the ground. */
static void draw_raised_pillar(const Picture *picture, Point cell) {
    const Motion *motion = picture->motion;
    Sprite sprite = picture->artwork->terrain[TERRAIN_RAISED_PILLAR];
    bool is_new = motion->deed == DEED_RAISE && point_equal(motion->deed_at, cell);
    int buried = is_new ? (TILE - 4) * motion_deed_left(motion, picture->move_time) / 256 : 0;
    sprite.height -= buried;
    canvas_sprite(picture->canvas, picture->sheet, sprite,
                  picture_place(picture, spot_within(cell, 0, buried)), (Brush){0});
}

static bool is_walked_through(const Picture *picture, Point cell) {
    const Actor *hero = motion_actor(picture->motion, HERO_ID);
    return point_equal(picture->view->hero.at, cell) || view_monster_at(picture->view, cell) ||
           (hero && point_equal(hero->from, cell));
}

static Sprite door_sprite(const Picture *picture, const ThemeTiles *tiles, Point cell,
                          Terrain door) {
    const View *view = picture->view;
    bool side_on = is_open(view, point_step(cell, EAST)) + is_open(view, point_step(cell, WEST)) >
                   is_open(view, point_step(cell, NORTH)) + is_open(view, point_step(cell, SOUTH));
    const DoorTiles *doors = side_on ? &tiles->side_door : &tiles->door;
    if (door == TERRAIN_LOCKED_DOOR)
        return doors->locked;
    return is_walked_through(picture, cell) ? doors->open : doors->shut;
}

void ground_draw_cell(const Picture *picture, Point cell) {
    const ThemeTiles *tiles = &picture->artwork->themes[picture->view->theme];
    Terrain terrain = terrain_at(picture->view, cell);
    if (terrain_is_walling(terrain)) {
        draw_wall(picture, tiles, cell);
        lay(picture, picture->artwork->terrain[terrain], cell);
        return;
    }
    draw_floor(picture, tiles, cell);
    terraces_draw_cell(picture, cell);
    if (terrain == TERRAIN_RAISED_PILLAR)
        draw_raised_pillar(picture, cell);
    else if (terrain == TERRAIN_PIT)
        draw_pit(picture, cell);
    else if (terrain == TERRAIN_OIL)
        draw_oil(picture, cell);
    else if (terrain == TERRAIN_DOOR || terrain == TERRAIN_LOCKED_DOOR)
        lay(picture, door_sprite(picture, tiles, cell, terrain), cell);
    else if (!terrain_is_bare(terrain) && !terrain_is_thing(terrain) && !terrain_is_water(terrain))
        lay(picture, picture_terrain(picture, cell, terrain), cell);
}
