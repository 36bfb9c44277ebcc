#include "ui/scene/figures.h"

#include "base/number.h"
#include "ui/scene/ground.h"
#include "ui/scene/light.h"

enum { IDLE_TICKS = 3, BADGE_SIZE = 8, BAR_WIDTH = 12, SHRINE_LIFT = 5, EDGE_GAP = 4 };
enum { INK = 0x14101c, LOST_HEALTH = 0x5f595b };

static void draw_item(const Frame *frame, Point cell) {
    ViewCell known = view_cell(frame->view, cell);
    if (terrain_is_thing(known.terrain))
        frame_stamp(frame, ground_sprite(frame, cell, known.terrain), cell,
                    light_brush(frame->view, cell));
    if (known.item == ITEM_NONE)
        return;
    Point spot = spot_within(cell, 0, known.terrain == TERRAIN_SHRINE ? -SHRINE_LIFT : 0);
    canvas_sprite(frame->canvas, frame->sheet, sheet_item(frame->sheet, (ItemKind)known.item),
                  frame_place(frame, spot), light_brush(frame->view, cell));
}

void figures_draw_items(const Frame *frame) {
    Rect cells = frame_cells(frame);
    for (int y = cells.y; y <= cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            draw_item(frame, (Point){x, y});
}

static void label_price(const Frame *frame, Point cell) {
    ViewCell known = view_cell(frame->view, cell);
    Point pixel;
    if (known.terrain != TERRAIN_SHRINE || known.item == ITEM_NONE ||
        !frame_label_pixel(frame, spot_within(cell, TILE - 5, TILE), &pixel))
        return;
    int price = view_listing(frame->view, (ItemKind)known.item).price;
    char text[16];
    text_format(text, sizeof text, "%d", price);
    bool affordable = price <= frame->view->hero.gold;
    typeset_tag(frame->painter, pixel, text, affordable ? COLOUR_WARNING : COLOUR_MUTED,
                frame_label_scale(frame), affordable);
    frame_label_icon(frame, ART_GOLD, spot_within(cell, 2, TILE), frame_label_scale(frame));
}

void figures_label_prices(const Frame *frame) {
    Rect cells = frame_cells(frame);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            label_price(frame, (Point){x, y});
}

void figures_draw_body(const Frame *frame, Sprite sprite, Pose pose, Brush brush) {
    Point place = frame_place(frame, pose.spot);
    place.x += (TILE - sprite.width) / 2;
    place.y += TILE - sprite.height - pose.lift;
    brush.flipped = pose.faces_west;
    if (pose.flash > 0) {
        brush.glow = RGB_WHITE;
        brush.glow_part = pose.flash;
    }
    if (painter_is_high_contrast(frame->painter))
        canvas_rimmed(frame->canvas, frame->sheet, sprite, place, brush, RGB_WHITE);
    else
        canvas_sprite(frame->canvas, frame->sheet, sprite, place, brush);
}

static void draw_hero(const Frame *frame) {
    Sprite sprite = frame_art(frame, frame->view->state == STATE_DEAD ? ART_HERO_DEAD : ART_HERO);
    figures_draw_body(frame, sprite_frame(sprite, frame->tick / IDLE_TICKS),
                      motion_pose(frame->motion, HERO_ID, frame->view->hero.at, frame->move_time),
                      (Brush){0});
}

static Pose pose_of(const Frame *frame, const ViewMonster *monster) {
    return motion_pose(frame->motion, monster->id, monster->at, frame->move_time);
}

static void draw_monster(const Frame *frame, const ViewMonster *monster) {
    int idle = monster->mood == MOOD_ASLEEP ? 1 : (frame->tick + monster->id) / IDLE_TICKS;
    Brush brush = frame->view->revealed ? light_brush(frame->view, monster->at) : (Brush){0};
    figures_draw_body(frame, sprite_frame(sheet_monster(frame->sheet, monster->kind), idle),
                      pose_of(frame, monster), brush);
}

static Art mood_badge(const Frame *frame, const ViewMonster *monster) {
    if (monster->intent.kind == INTENT_NONE)
        return ART_NONE;
    if (monster->intent.kind == INTENT_STUNNED)
        return ART_STUNNED;
    if (monster->intent.kind == INTENT_RING)
        return ART_RING;
    if (monster->mood == MOOD_ASLEEP)
        return ART_ASLEEP;
    const Actor *actor = motion_actor(frame->motion, monster->id);
    return actor && actor->just_roused ? ART_ALERT : ART_NONE;
}

static Sprite burden_badge(const Frame *frame, Item carried) {
    if (carried.kind == ITEM_NONE)
        return frame_art(frame, ART_NONE);
    if (carried.kind == ITEM_RATION)
        return frame_art(frame, ART_RATION);
    return frame_art(frame, carried.kind == ITEM_KEY ? ART_KEY : ART_GOLD);
}

static void draw_health_bar(const Frame *frame, const ViewMonster *monster, Point head) {
    if (monster->health >= monster->max_health || monster->max_health <= 0)
        return;
    Rect bar = {head.x + (TILE - BAR_WIDTH) / 2, head.y - 2, BAR_WIDTH, 1};
    canvas_fill(frame->canvas, rect_inset(bar, -1), INK);
    canvas_fill(frame->canvas, bar, LOST_HEALTH);
    bar.width = max_of(1, BAR_WIDTH * monster->health / monster->max_health);
    canvas_fill(frame->canvas, bar, painter_rgb(frame->painter, COLOUR_DANGER));
}

static void draw_badges(const Frame *frame, const ViewMonster *monster) {
    Point place = frame_place(frame, pose_of(frame, monster).spot);
    Point head = {place.x, place.y + TILE - sheet_monster(frame->sheet, monster->kind).height};

    canvas_sprite(frame->canvas, frame->sheet, frame_art(frame, mood_badge(frame, monster)),
                  (Point){head.x + TILE - BADGE_SIZE + 1, head.y - 3}, (Brush){0});
    canvas_sprite(frame->canvas, frame->sheet, burden_badge(frame, monster->carries),
                  (Point){head.x - 1, head.y - 1}, (Brush){0});
    draw_health_bar(frame, monster, head);
}

/* A monster in sight but off the screen peeps in at the edge, with an arrow towards it. */
static void draw_if_beyond_edge(const Frame *frame, const ViewMonster *monster) {
    Rect tile = frame_tile(frame, monster->at);
    Rect canvas = {0, 0, frame->canvas->width, frame->canvas->height};
    if (rect_overlaps(rect_inset(tile, TILE / 2 - 1), canvas))
        return;
    Point place = {clamp(tile.x, EDGE_GAP, canvas.width - TILE - EDGE_GAP),
                   clamp(tile.y, EDGE_GAP, canvas.height - TILE - EDGE_GAP)};
    Direction way = point_toward(place, rect_corner(tile));
    Rgb rgb = painter_rgb(frame->painter,
                          intent_is_hostile(&monster->intent) ? COLOUR_DANGER : COLOUR_ACCENT);
    Rect plate = {place.x, place.y, TILE, TILE};
    canvas_fill(frame->canvas, plate, painter_rgb(frame->painter, COLOUR_PANEL));
    canvas_outline(frame->canvas, rect_inset(plate, -1), rgb);
    canvas_sprite(frame->canvas, frame->sheet, figures_portrait(frame, monster->kind), place,
                  (Brush){0});
    canvas_sprite(frame->canvas, frame->sheet, frame_art(frame, ART_FACING),
                  point_ahead(place, way, EDGE_GAP),
                  (Brush){.turns = turns_toward(way), .tint = rgb});
}

/* The arrow of a step already says it. */
static bool steps_forward(const ViewMonster *monster) {
    return monster->intent.kind == INTENT_STEP && monster->intent.cell_count > 0 &&
           point_toward(monster->at, monster->intent.cells[0]) == monster->facing;
}

void figures_label_facing(const Frame *frame) {
    static const char *const pointers[DIRECTION_COUNT] = {"▲", "▶", "▼", "◀"};
    for (int i = 0; i < frame->view->monsters.count && frame->view->mode == MODE_EXPEDITION; i++) {
        const ViewMonster *monster = &frame->view->monsters.items[i];
        Point spot = pose_of(frame, monster).spot;
        /* Left of and above the middle, clear of the forecast's tag. */
        spot = point_ahead((Point){spot.x + TILE / 2 - 1, spot.y + TILE / 2 - 1}, monster->facing,
                           TILE / 2);
        Point pixel;
        if (!steps_forward(monster) && frame_label_pixel(frame, spot, &pixel))
            typeset_label(frame->painter, pixel, pointers[monster->facing], COLOUR_TEXT,
                          frame_label_scale(frame));
    }
}

void figures_draw_beyond_edge(const Frame *frame) {
    for (int i = 0; i < frame->view->monsters.count; i++)
        draw_if_beyond_edge(frame, &frame->view->monsters.items[i]);
}

Sprite figures_portrait(const Frame *frame, MonsterKind kind) {
    Sprite sprite = sheet_monster(frame->sheet, kind);
    return (Sprite){sprite.x + (sprite.width - TILE) / 2, sprite.y, TILE, TILE, 1};
}

static void for_each_monster(const Frame *frame, Range rows,
                             void (*draw)(const Frame *, const ViewMonster *)) {
    for (int i = 0; i < frame->view->monsters.count; i++) {
        const ViewMonster *monster = &frame->view->monsters.items[i];
        if (monster->at.y >= rows.lowest && monster->at.y <= rows.highest)
            draw(frame, monster);
    }
}

/* Row by row, so that a tall guardian stands in front of what is behind it; but nothing may hide
 * the hero. */
void figures_draw_creatures(const Frame *frame) {
    Rect cells = rect_inset(frame_cells(frame), -1);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for_each_monster(frame, (Range){y, y}, draw_monster);
    draw_hero(frame);
    for_each_monster(frame, (Range){cells.y, cells.y + cells.height - 1}, draw_badges);
}
