#include "ui/scene/map/figures.h"

#include "base/number.h"
#include "ui/scene/map/ground.h"
#include "ui/scene/map/light.h"

enum { IDLE_TICKS = 3, BADGE_SIZE = 8, BAR_WIDTH = 12, SHRINE_LIFT = 5, EDGE_GAP = 4 };
enum {
    INK = 0x14101c,
    LOST_HEALTH = 0x5f595b,
    SUNKEN_FADE = 120,
    ELITE_RIM = 0xffd23f,
    NO_RIM = 0
};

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

static Pose pose_of(const Picture *picture, const ViewMonster *monster) {
    return motion_pose(picture->motion, monster->id, monster->at, picture->move_time);
}

static void draw_monster(const Picture *picture, const ViewMonster *monster) {
    int idle = monster->mood == MOOD_ASLEEP ? 1 : (picture->tick + monster->id) / IDLE_TICKS;
    Brush brush = picture->view->revealed ? light_brush(picture->view, monster->at) : (Brush){0};
    draw_rimmed_body(picture, sprite_frame(sheet_monster(picture->sheet, monster->kind), idle),
                     pose_of(picture, monster), brush,
                     monster->trait != TRAIT_NONE ? ELITE_RIM : plain_rim(picture));
}

/* For a move that marks no cell. */
static Art intent_badge(IntentKind kind) {
    static const Art badges[INTENT_COUNT] = {
        [INTENT_STUNNED] = ART_STUNNED, [INTENT_RING] = ART_RING,   [INTENT_RALLY] = ART_RALLY,
        [INTENT_STOKE] = ART_STOKE,     [INTENT_DRINK] = ART_DRINK, [INTENT_SLUICE] = ART_SLUICE,
    };
    return badges[kind];
}

static Art mood_badge(const Picture *picture, const ViewMonster *monster) {
    if (monster->intent.kind == INTENT_NONE)
        return ART_NONE;
    if (intent_badge(monster->intent.kind))
        return intent_badge(monster->intent.kind);
    if (monster->mood == MOOD_ASLEEP)
        return ART_ASLEEP;
    const Actor *actor = motion_actor(picture->motion, monster->id);
    return actor && actor->just_roused ? ART_ALERT : ART_NONE;
}

static Sprite burden_badge(const Picture *picture, Item carried) {
    if (carried.kind == ITEM_NONE)
        return picture_art(picture, ART_NONE);
    if (carried.kind == ITEM_RATION)
        return picture_art(picture, ART_RATION);
    return picture_art(picture, carried.kind == ITEM_KEY ? ART_KEY : ART_COIN);
}

static void draw_health_bar(const Picture *picture, const ViewMonster *monster, Point head) {
    if (monster->health >= monster->max_health || monster->max_health <= 0)
        return;
    Rect bar = {head.x + (TILE - BAR_WIDTH) / 2, head.y - 2, BAR_WIDTH, 1};
    canvas_fill(picture->canvas, rect_inset(bar, -1), INK);
    canvas_fill(picture->canvas, bar, LOST_HEALTH);
    bar.width = max_of(1, BAR_WIDTH * monster->health / monster->max_health);
    canvas_fill(picture->canvas, bar, painter_rgb(picture->painter, COLOUR_DANGER));
}

static void draw_regalia(const Picture *picture, Trait trait, Point head, Point place) {
    canvas_sprite(picture->canvas, picture->sheet, picture_art(picture, ART_CROWN),
                  (Point){head.x - 3, head.y - 1}, (Brush){0});
    canvas_sprite(picture->canvas, picture->sheet, picture->artwork->traits[trait],
                  (Point){place.x - 3, place.y + TILE - BADGE_SIZE + 1}, (Brush){0});
}

static void draw_badges(const Picture *picture, const ViewMonster *monster) {
    Point place = picture_place(picture, pose_of(picture, monster).spot);
    Point head = {place.x, place.y + TILE - sheet_monster(picture->sheet, monster->kind).height};
    bool is_elite = monster->trait != TRAIT_NONE;
    Point burden = {head.x - 1, head.y - 1};
    if (is_elite) /* the crown has that corner */
        burden = (Point){place.x + TILE - BADGE_SIZE + 2, place.y + TILE - BADGE_SIZE + 1};

    canvas_sprite(picture->canvas, picture->sheet,
                  picture_art(picture, mood_badge(picture, monster)),
                  (Point){head.x + TILE - BADGE_SIZE + 1, head.y - 3}, (Brush){0});
    canvas_sprite(picture->canvas, picture->sheet, burden_badge(picture, monster->carries), burden,
                  (Brush){0});
    draw_health_bar(picture, monster, head);
    if (is_elite)
        draw_regalia(picture, monster->trait, head, place);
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

/* The arrow of a step already says it. */
static bool steps_forward(const ViewMonster *monster) {
    return monster->intent.kind == INTENT_STEP && monster->intent.cell_count > 0 &&
           point_toward(monster->at, monster->intent.cells[0]) == monster->facing;
}

void figures_label_front(const Picture *picture, Point spot, Direction facing, Colour colour) {
    static const char *const pointers[DIRECTION_COUNT] = {"▲", "▶", "▼", "◀"};
    /* Left of and above the middle, clear of the forecast's tag. */
    spot = point_ahead((Point){spot.x + TILE / 2 - 1, spot.y + TILE / 2 - 1}, facing, TILE / 2);
    Point pixel;
    if (picture_label_pixel(picture, spot, &pixel))
        typeset_label(picture->painter, pixel, pointers[facing], colour,
                      picture_label_scale(picture));
}

void figures_label_facing(const Picture *picture) {
    for (int i = 0; i < picture->view->monsters.count && view_has(picture->view)->flanks; i++) {
        const ViewMonster *monster = &picture->view->monsters.items[i];
        if (!steps_forward(monster) && !picture_fate_of(picture, monster->id))
            figures_label_front(picture, pose_of(picture, monster).spot, monster->facing,
                                COLOUR_TEXT);
    }
}

void figures_draw_beyond_edge(const Picture *picture) {
    for (int i = 0; i < picture->view->monsters.count; i++)
        draw_if_beyond_edge(picture, &picture->view->monsters.items[i]);
}

Sprite figures_portrait(const Picture *picture, MonsterKind kind) {
    Sprite sprite = sheet_monster(picture->sheet, kind);
    return (Sprite){sprite.x + (sprite.width - TILE) / 2, sprite.y, TILE, TILE, 1};
}

static void for_each_monster(const Picture *picture, Range rows,
                             void (*draw)(const Picture *, const ViewMonster *)) {
    for (int i = 0; i < picture->view->monsters.count; i++) {
        const ViewMonster *monster = &picture->view->monsters.items[i];
        if (monster->at.y >= rows.lowest && monster->at.y <= rows.highest)
            draw(picture, monster);
    }
}

/* Row by row, so that a tall guardian stands in front of what is behind it; but nothing may hide
 * the hero. */
void figures_draw_creatures(const Picture *picture) {
    Rect cells = rect_inset(picture_cells(picture), -1);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for_each_monster(picture, (Range){y, y}, draw_monster);
    draw_hero(picture);
    for_each_monster(picture, (Range){cells.y, cells.y + cells.height - 1}, draw_badges);
}
