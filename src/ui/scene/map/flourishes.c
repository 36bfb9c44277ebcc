#include "ui/scene/map/flourishes.h"

#include "base/number.h"
#include "ui/scene/map/figures.h"

/* In art pixels. */
enum { THROW_HEIGHT = 8, RISE_HEIGHT = 10, KNOCKBACK = 5, FLOAT_HEIGHT = 8, NUMBER_SPACING = 9 };
enum { BLESSING_PITCH = 14, SPOTLIGHT_REACH = 3 * TILE, SPOTLIGHT_GRAIN = 4 };
enum { SPOTLIGHT_DARK = 150 };
/* A bare number is drawn larger than words are. */
enum { LARGE_LETTERS = 3 };

/* Of 256, how far the flourish has played; negative if it is not playing. */
static int progress(const Flourish *flourish, int time) {
    if (time < flourish->start || time >= flourish->start + flourish->length)
        return -1;
    return (time - flourish->start) * 256 / flourish->length;
}

static int ease_out(int part) {
    return 256 - (256 - part) * (256 - part) / 256;
}

static void draw_burst(const Picture *picture, const Flourish *flourish, int part) {
    Sprite sprite = picture_art(picture, flourish->art);
    int turns =
        flourish->art == ART_SLASH ? turns_toward(point_toward(flourish->from, flourish->at)) : 0;
    picture_stamp(picture, sprite_frame(sprite, part * sprite.frames / 256), flourish->at,
                  (Brush){.turns = turns});
}

static void draw_flight(const Picture *picture, const Flourish *flourish, int part) {
    Point spot = point_between(spot_of(flourish->from), spot_of(flourish->at), part);
    Sprite sprite = picture_art(picture, flourish->art);
    Direction way = flourish->art == ART_BOLT ? point_toward(flourish->from, flourish->at) : EAST;
    Brush brush = {.turns = turns_toward(way)};
    if (flourish->item != ITEM_NONE) {
        sprite = sheet_item(picture->sheet, flourish->item);
        spot.y -= arc_height(part, THROW_HEIGHT);
        brush.turns = part * 4 / 256;
    }
    canvas_sprite(picture->canvas, picture->sheet, sprite, picture_place(picture, spot), brush);
}

static void draw_rise(const Picture *picture, const Flourish *flourish, int part) {
    Point spot = spot_within(flourish->at, 0, -TILE / 2 - RISE_HEIGHT * ease_out(part) / 256);
    canvas_sprite(picture->canvas, picture->sheet, sheet_item(picture->sheet, flourish->item),
                  picture_place(picture, spot), (Brush){.fade = max_of(0, 2 * part - 256)});
}

static void draw_death(const Picture *picture, const Flourish *flourish, int part) {
    Direction away = point_toward(flourish->from, flourish->at);
    Pose pose = {.spot = point_ahead(spot_of(flourish->at), away, KNOCKBACK * ease_out(part) / 256),
                 .lift = arc_height(part, 3),
                 .faces_west = away == EAST,
                 .flash = max_of(0, 256 - 2 * part)};
    figures_draw_body(picture, sheet_monster(picture->sheet, flourish->monster), pose,
                      (Brush){.fade = part});
}

/* The room dims round a guardian that makes its entrance, and comes back. */
static void draw_spotlight(const Picture *picture) {
    int dark =
        arc_height(motion_entrance_left(picture->motion, picture->move_time), SPOTLIGHT_DARK);
    const Actor *guardian = motion_actor(picture->motion, picture->motion->entrant);
    if (dark == 0 || !guardian)
        return;
    Point middle = picture_place(picture, spot_within(guardian->to, TILE / 2 - 2, TILE / 4 - 2));
    Rgb night = painter_rgb(picture->painter, COLOUR_BACKDROP);
    for (int y = 0; y < picture->canvas->height; y += SPOTLIGHT_GRAIN)
        for (int x = 0; x < picture->canvas->width; x += SPOTLIGHT_GRAIN) {
            int squared = (x - middle.x) * (x - middle.x) + (y - middle.y) * (y - middle.y);
            int reach = SPOTLIGHT_REACH * SPOTLIGHT_REACH;
            canvas_wash(picture->canvas, (Rect){x, y, SPOTLIGHT_GRAIN, SPOTLIGHT_GRAIN}, night,
                        dark * min_of(squared, reach) / reach);
        }
}

void flourishes_draw(const Picture *picture) {
    static void (*const drawers[FLOURISH_NUMBER + 1])(const Picture *, const Flourish *, int) = {
        [FLOURISH_BURST] = draw_burst,
        [FLOURISH_FLIGHT] = draw_flight,
        [FLOURISH_RISE] = draw_rise,
        [FLOURISH_DEATH] = draw_death,
    };
    for (int i = 0; i < picture->motion->flourishes.count; i++) {
        const Flourish *flourish = &picture->motion->flourishes.items[i];
        /* What is about to die is no longer in the view, but must not blink out early. */
        bool doomed = flourish->kind == FLOURISH_DEATH && picture->move_time < flourish->start;
        int part = doomed ? 0 : progress(flourish, picture->move_time);
        if (part >= 0 && drawers[flourish->kind])
            drawers[flourish->kind](picture, flourish, part);
    }
    draw_spotlight(picture);
}

/* The nearest row to `cell` in which a chain's icons would hide nobody. */
static int clear_row(const View *view, Point cell) {
    static const int offsets[] = {1, -2, 2, -3, 3};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        bool clear = true;
        for (int across = -2; across <= 2; across++)
            clear = clear && !view_monster_at(view, (Point){cell.x + across, cell.y + offsets[i]});
        if (clear)
            return offsets[i];
    }
    return offsets[0];
}

/* A chain reads from left to right. */
static void label_blessing(const Picture *picture, const Flourish *flourish) {
    const Hero *hero = &picture->view->hero;
    int links = 0;
    for (int i = 0; i < picture->motion->flourishes.count; i++)
        links += picture->motion->flourishes.items[i].kind == FLOURISH_BLESSING;
    int x = (TILE + (2 * flourish->row + 1 - links) * BLESSING_PITCH) / 2;
    int y = clear_row(picture->view, flourish->at) * TILE + TILE / 2;
    bool lit = motion_lights_blessing(picture->motion, flourish->place, picture->time);
    if (flourish->place >= 0 && flourish->place < hero->blessing_count)
        picture_label_blessing(picture, hero->blessings[flourish->place],
                               spot_within(flourish->at, x, y),
                               lit ? COLOUR_WARNING : COLOUR_RAISED);
}

/* A number must not float over someone else's face, where it would seem to be theirs. */
static Direction float_way(const View *view, Point cell) {
    static const Direction ways[] = {NORTH, SOUTH, EAST, WEST};
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (!fighter_stands_at(view, point_step(cell, ways[i])))
            return ways[i];
    return NORTH;
}

static Point number_spot(const Picture *picture, const Flourish *flourish, int part) {
    Direction way = float_way(picture->view, flourish->at);
    bool sideways = way == EAST || way == WEST;
    int drift = FLOAT_HEIGHT * (picture->options->reduced_motion ? 128 : ease_out(part)) / 256;
    Point spot = point_ahead(spot_within(flourish->at, TILE / 2, TILE / 2), way,
                             sideways ? TILE + drift / 2 : TILE / 2 + 2 + drift);
    return point_ahead(spot, sideways ? NORTH : way, flourish->row * NUMBER_SPACING);
}

void flourishes_label(const Picture *picture) {
    for (int i = 0; i < picture->motion->flourishes.count; i++) {
        const Flourish *flourish = &picture->motion->flourishes.items[i];
        int part = progress(flourish, picture->time);
        if (flourish->kind == FLOURISH_BLESSING && part >= 0)
            label_blessing(picture, flourish);
        if (flourish->kind != FLOURISH_NUMBER || part < 0)
            continue;
        Point pixel;
        if (picture_label_pixel(picture, number_spot(picture, flourish, part), &pixel))
            typeset_label(picture->painter, pixel, flourish->text, flourish->colour,
                          strlen(flourish->text) <= LARGE_LETTERS ? camera_zoom(&picture->camera)
                                                                  : picture_label_scale(picture));
    }
}
