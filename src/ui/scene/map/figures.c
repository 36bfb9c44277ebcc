#include "ui/scene/map/figures.h"

#include "base/number.h"
#include "ui/scene/map/ground.h"
#include "ui/scene/map/light.h"
#include "ui/scene/map/margins.h"

enum { IDLE_TICKS = 3, SHRINE_LIFT = 5, EDGE_GAP = 4 };
enum { SUNKEN_FADE = 120, ELITE_RIM = 0xffd23f, NO_RIM = 0 };

/* From the top of a sprite, and the left of its cell. */
static const Rect face = {5, 3, 6, 8};

static void draw_item(const Picture *picture, Point cell) {
    ViewCell known = view_cell(picture->view, cell);
    if (terrain_is_thing(known.terrain))
        canvas_sprite(
            picture->canvas, picture->sheet, picture_terrain(picture, cell, known.terrain),
            picture_place(picture, motion_group_spot(picture->motion, cell, picture->move_time)),
            light_brush(picture->view, cell));
    if (known.item == ITEM_NONE)
        return;
    Point spot = spot_within(cell, 0, known.terrain == TERRAIN_SHRINE ? -SHRINE_LIFT : 0);
    Brush brush = light_brush(picture->view, cell);
    brush.fade = known.terrain == TERRAIN_DEEP_WATER ? SUNKEN_FADE : 0;
    canvas_sprite(picture->canvas, picture->sheet, sheet_item(picture->sheet, (ItemKind)known.item),
                  picture_place(picture, spot), brush);
}

static void draw_offer(const Picture *picture, const Offer *offer) {
    Brush brush = light_brush(picture->view, offer->at);
    picture_stamp(picture, picture->artwork->whens[offer->blessing.when], offer->at, brush);
    canvas_sprite(picture->canvas, picture->sheet, picture->artwork->thens[offer->blessing.then],
                  picture_place(picture, spot_within(offer->at, HALF_BLESSING, 0)), brush);
}

void figures_draw_items(const Picture *picture) {
    for (int i = 0; i < picture->view->offers.count; i++)
        draw_offer(picture, &picture->view->offers.items[i]);
    Rect cells = picture_cells(picture);
    for (int y = cells.y; y <= cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            draw_item(picture, (Point){x, y});
}

static Rgb plain_rim(const Picture *picture) {
    return painter_is_high_contrast(picture->painter) ? RGB_WHITE : NO_RIM;
}

static void draw_rimmed_body(const Picture *picture, Sprite sprite, Pose pose, Brush brush,
                             Rgb rim) {
    Point place = picture_place(picture, pose.spot);
    place.x += (TILE - sprite.width) / 2;
    place.y += TILE - sprite.height - pose.lift;
    brush.flipped = pose.faces_west;
    if (pose.flash > 0) {
        brush.glow = RGB_WHITE;
        brush.glow_part = pose.flash;
    }
    if (rim != NO_RIM && brush.fade == 0)
        canvas_rimmed(picture->canvas, picture->sheet, sprite, place, brush, rim);
    else
        canvas_sprite(picture->canvas, picture->sheet, sprite, place, brush);
}

void figures_draw_body(const Picture *picture, Sprite sprite, Pose pose, Brush brush) {
    draw_rimmed_body(picture, sprite, pose, brush, plain_rim(picture));
}

static Sprite hero_frame(const Picture *picture) {
    const HeroSprites *hero = picture_hero(picture);
    int left = motion_deed_left(picture->motion, picture->move_time);
    if (left > 0 && hero->moving.frames > 0)
        return sprite_frame(hero->moving, (256 - left) * hero->moving.frames / 256);
    return sprite_frame(picture->view->state == STATE_DEAD ? hero->dead : hero->idle,
                        picture->tick / IDLE_TICKS);
}

static void draw_hero(const Picture *picture) {
    figures_draw_body(
        picture, hero_frame(picture),
        motion_pose(picture->motion, HERO_ID, picture->view->hero.at, picture->move_time),
        (Brush){0});
}

static int overhang_of(const Picture *picture, const ViewMonster *monster) {
    return sheet_monster(picture->sheet, monster->kind).height - TILE;
}

/* Of TILE: how much of the cell north of `spot` that fighter takes up. */
static int crowding(const Picture *picture, Point spot, int id, Point at, int time) {
    Point other = motion_pose(picture->motion, id, at, time).spot;
    return max_of(0, TILE - point_distance(other, point_ahead(spot, NORTH, TILE)));
}

/* A tall monster ducks out of the cell to its north, as fast as someone walks into it. */
static int duck_of(const Picture *picture, const ViewMonster *monster, int time) {
    const View *view = picture->view;
    int overhang = overhang_of(picture, monster);
    if (overhang == 0)
        return 0;
    Point spot = motion_pose(picture->motion, monster->id, monster->at, time).spot;
    int most = crowding(picture, spot, HERO_ID, view->hero.at, time);
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *other = &view->monsters.items[i];
        most = max_of(most, crowding(picture, spot, other->id, other->at, time));
    }
    return overhang * most / TILE;
}

static Pose pose_of(const Picture *picture, const ViewMonster *monster) {
    Pose pose = motion_pose(picture->motion, monster->id, monster->at, picture->move_time);
    pose.lift -= duck_of(picture, monster, picture->move_time);
    return pose;
}

/* A larger monster has a longer face. */
static void keep_face_clear(const Picture *picture, Point cell, int overhang, int duck) {
    Point corner = spot_within(cell, face.x, face.y - overhang + duck);
    margins_keep_clear(picture, (Rect){corner.x, corner.y, face.width, face.height + overhang / 2});
    if (duck > 0 && !fighter_stands_at(picture->view, point_step(cell, SOUTH)))
        margins_lower_foot(picture, cell);
}

/* Where each will come to rest, so that labels do not hop about on the way. */
void figures_keep_faces_clear(const Picture *picture) {
    int at_rest = motion_length(picture->motion);
    keep_face_clear(picture, picture->view->hero.at, 0, 0);
    for (int i = 0; i < picture->view->monsters.count; i++) {
        const ViewMonster *monster = &picture->view->monsters.items[i];
        keep_face_clear(picture, monster->at, overhang_of(picture, monster),
                        duck_of(picture, monster, at_rest));
    }
}

static void draw_monster(const Picture *picture, const ViewMonster *monster) {
    int idle = monster->mood == MOOD_ASLEEP ? 1 : (picture->tick + monster->id) / IDLE_TICKS;
    Brush brush = picture->view->revealed ? light_brush(picture->view, monster->at) : (Brush){0};
    draw_rimmed_body(picture, sprite_frame(sheet_monster(picture->sheet, monster->kind), idle),
                     pose_of(picture, monster), brush,
                     monster->trait != TRAIT_NONE ? ELITE_RIM : plain_rim(picture));
}

/* A monster in sight but off the screen peeps in at the edge, with an arrow towards it. */
static void draw_if_beyond_edge(const Picture *picture, const ViewMonster *monster) {
    Rect tile = picture_tile(picture, monster->at);
    Rect canvas = {0, 0, picture->canvas->width, picture->canvas->height};
    if (rect_overlaps(rect_inset(tile, TILE / 2 - 1), canvas))
        return;
    Point place = {clamp(tile.x, EDGE_GAP, canvas.width - TILE - EDGE_GAP),
                   clamp(tile.y, EDGE_GAP, canvas.height - TILE - EDGE_GAP)};
    Direction way = point_toward(place, rect_corner(tile));
    Rgb rgb = painter_rgb(picture->painter,
                          intent_is_hostile(&monster->intent) ? COLOUR_DANGER : COLOUR_ACCENT);
    Rect plate = {place.x, place.y, TILE, TILE};
    canvas_fill(picture->canvas, plate, painter_rgb(picture->painter, COLOUR_PANEL));
    canvas_outline(picture->canvas, rect_inset(plate, -1), rgb);
    canvas_sprite(picture->canvas, picture->sheet, figures_portrait(picture, monster->kind), place,
                  (Brush){0});
    canvas_sprite(picture->canvas, picture->sheet, picture_art(picture, ART_FACING),
                  point_ahead(place, way, EDGE_GAP),
                  (Brush){.turns = turns_toward(way), .tint = rgb});
}

void figures_draw_beyond_edge(const Picture *picture) {
    for (int i = 0; i < picture->view->monsters.count; i++)
        draw_if_beyond_edge(picture, &picture->view->monsters.items[i]);
}

Sprite figures_portrait(const Picture *picture, MonsterKind kind) {
    Sprite sprite = sheet_monster(picture->sheet, kind);
    return (Sprite){sprite.x + (sprite.width - TILE) / 2, sprite.y, TILE, TILE, 1};
}

/* The largest first, and the hero last, so that nobody is hidden. */
void figures_draw_creatures(const Picture *picture) {
    Rect cells = rect_inset(picture_cells(picture), -1);
    for (int tall = 1; tall >= 0; tall--)
        for (int i = 0; i < picture->view->monsters.count; i++) {
            const ViewMonster *monster = &picture->view->monsters.items[i];
            if (rect_contains(cells, monster->at) && (overhang_of(picture, monster) > 0) == tall)
                draw_monster(picture, monster);
        }
    draw_hero(picture);
}
