#include "ui/scene/guides.h"

enum { AIM_WASH = 64, ROUND_WASH = 44, INK = 0x14101c };

static int round_under_cursor(const Frame *frame, Point cells[ROUND_MAX_CELLS]) {
    const ViewMonster *monster =
        frame->options->has_cursor ? view_monster_at(frame->view, frame->options->cursor) : NULL;
    return monster ? view_patrol_round(frame->view, monster, cells) : 0;
}

static void draw_round(const Frame *frame) {
    Point cells[ROUND_MAX_CELLS];
    int count = round_under_cursor(frame, cells);
    Rgb rgb = painter_rgb(frame->painter, COLOUR_GOOD);
    Point from = frame->options->cursor;
    for (int i = 0; i < count; from = cells[i++]) {
        canvas_wash(frame->canvas, rect_inset(frame_tile(frame, cells[i]), 1), rgb, ROUND_WASH);
        if (!point_equal(from, cells[i]))
            frame_stamp(frame, frame_art(frame, ART_FACING), from,
                        (Brush){.turns = turns_toward(point_toward(from, cells[i])), .tint = rgb});
    }
}

static void draw_path(const Frame *frame) {
    for (int i = 0; i < frame->options->path_count; i++) {
        Rect dot = rect_centred(frame_tile(frame, frame->options->path[i]), 2, 2);
        canvas_fill(frame->canvas, (Rect){dot.x - 1, dot.y, 4, 2}, INK);
        canvas_fill(frame->canvas, (Rect){dot.x, dot.y - 1, 2, 4}, INK);
        canvas_fill(frame->canvas, dot, painter_rgb(frame->painter, COLOUR_ACCENT));
    }
}

void guides_draw_under(const Frame *frame) {
    draw_round(frame);
    draw_path(frame);
    for (int i = 0; i < frame->options->aim_count; i++)
        canvas_wash(frame->canvas, frame_tile(frame, frame->options->aim[i]),
                    painter_rgb(frame->painter, COLOUR_WARNING), AIM_WASH);
}

static void draw_hint(const Frame *frame) {
    Direction move = frame->options->hint_move;
    Point hero = frame->view->hero.at;
    Brush brush = {.tint = painter_rgb(frame->painter, COLOUR_WARNING)};
    if (move == DIRECTION_COUNT) {
        frame_stamp(frame, frame_art(frame, ART_TARGET), hero, brush);
        return;
    }
    brush.turns = turns_toward(move);
    Point place = frame_place(frame, point_ahead(spot_of(hero), move, TILE - 3));
    canvas_rimmed(frame->canvas, frame->sheet, frame_art(frame, ART_ARROW), place, brush,
                  brush.tint);
}

void guides_draw_over(const Frame *frame) {
    const SceneOptions *options = frame->options;
    for (int i = 0; i < options->aim_count; i++)
        frame_stamp(frame, frame_art(frame, ART_TARGET), options->aim[i],
                    (Brush){.tint = painter_rgb(frame->painter, COLOUR_WARNING)});
    if (options->has_hint)
        draw_hint(frame);
    if (options->has_cursor)
        frame_stamp(frame, frame_art(frame, ART_CURSOR), options->cursor, (Brush){0});
}

/* Each cell of the round says in how many turns the patroller first stands there. */
static void label_round(const Frame *frame) {
    Point cells[ROUND_MAX_CELLS];
    int count = round_under_cursor(frame, cells);
    for (int i = 0; i < count; i++) {
        bool known = point_equal(cells[i], frame->options->cursor);
        for (int earlier = 0; earlier < i; earlier++)
            known = known || point_equal(cells[earlier], cells[i]);
        Point pixel;
        if (known || !frame_label_pixel(frame, spot_within(cells[i], TILE / 2, TILE / 2), &pixel))
            continue;
        char text[16];
        text_format(text, sizeof text, "%d", i + 1);
        typeset_label(frame->painter, pixel, text, COLOUR_GOOD, frame_label_scale(frame));
    }
}

static void label_path(const Frame *frame) {
    const SceneOptions *options = frame->options;
    Point pixel;
    if (options->path_count < 2 || view_monster_at(frame->view, options->cursor) ||
        !frame_label_pixel(frame, spot_within(options->path[options->path_count - 1], TILE / 2, -5),
                           &pixel))
        return;
    bool eats = frame->view->mode != MODE_ROOMS;
    bool starves = eats && options->path_cost >= frame->view->hero.food;
    char text[32];
    text_format(text, sizeof text, eats ? "-%d food%s" : "%d turns%s", options->path_cost,
                starves ? "!" : "");
    typeset_tag(frame->painter, pixel, text, starves ? COLOUR_DANGER : COLOUR_ACCENT,
                frame_label_scale(frame), starves);
}

void guides_label(const Frame *frame) {
    label_round(frame);
    label_path(frame);
}
