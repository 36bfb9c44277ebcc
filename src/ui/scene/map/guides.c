#include "ui/scene/map/guides.h"

enum { AIM_WASH = 64, ROUND_WASH = 44, INK = 0x14101c };

static int round_under_cursor(const Picture *picture, Point cells[ROUND_MAX_CELLS]) {
    const ViewMonster *monster = picture->options->has_cursor
                                     ? view_monster_at(picture->view, picture->options->cursor)
                                     : NULL;
    return monster ? view_patrol_round(picture->view, monster, cells) : 0;
}

static void draw_round(const Picture *picture) {
    Point cells[ROUND_MAX_CELLS];
    int count = round_under_cursor(picture, cells);
    Rgb rgb = painter_rgb(picture->painter, COLOUR_GOOD);
    Point from = picture->options->cursor;
    for (int i = 0; i < count; from = cells[i++]) {
        canvas_wash(picture->canvas, rect_inset(picture_tile(picture, cells[i]), 1), rgb,
                    ROUND_WASH);
        if (!point_equal(from, cells[i]))
            picture_stamp(
                picture, picture_art(picture, ART_FACING), from,
                (Brush){.turns = turns_toward(point_toward(from, cells[i])), .tint = rgb});
    }
}

static void draw_path(const Picture *picture) {
    for (int i = 0; i < picture->options->path_count; i++) {
        Rect dot = rect_centred(picture_tile(picture, picture->options->path[i]), 2, 2);
        canvas_fill(picture->canvas, (Rect){dot.x - 1, dot.y, 4, 2}, INK);
        canvas_fill(picture->canvas, (Rect){dot.x, dot.y - 1, 2, 4}, INK);
        canvas_fill(picture->canvas, dot, painter_rgb(picture->painter, COLOUR_ACCENT));
    }
}

void guides_draw_under(const Picture *picture) {
    draw_round(picture);
    draw_path(picture);
    for (int i = 0; i < picture->options->aim_count; i++) {
        Rect tile = picture_tile(picture, picture->options->aim[i]);
        Rgb rgb = painter_rgb(picture->painter, COLOUR_WARNING);
        canvas_wash(picture->canvas, tile, rgb, AIM_WASH);
        if (picture->options->preview)
            canvas_outline(picture->canvas, tile, rgb);
    }
}

static void draw_hint(const Picture *picture) {
    Direction move = picture->options->hint_move;
    Point hero = picture->view->hero.at;
    Brush brush = {.tint = painter_rgb(picture->painter, COLOUR_WARNING)};
    if (move == DIRECTION_COUNT) {
        picture_stamp(picture, picture_art(picture, ART_TARGET), hero, brush);
        return;
    }
    brush.turns = turns_toward(move);
    Point place = picture_place(picture, point_ahead(spot_of(hero), move, TILE - 3));
    canvas_rimmed(picture->canvas, picture->sheet, picture_art(picture, ART_ARROW), place, brush,
                  brush.tint);
}

void guides_draw_over(const Picture *picture) {
    const SceneOptions *options = picture->options;
    /* A preview has its own marks, and the fighters must show through them. */
    for (int i = 0; i < options->aim_count && !options->preview; i++)
        picture_stamp(picture, picture_art(picture, ART_TARGET), options->aim[i],
                      (Brush){.tint = painter_rgb(picture->painter, COLOUR_WARNING)});
    if (options->has_hint)
        draw_hint(picture);
    if (options->has_cursor)
        picture_stamp(picture, picture_art(picture, ART_CURSOR), options->cursor, (Brush){0});
}

/* Each cell of the round says in how many turns the patroller first stands there. */
static void label_round(const Picture *picture) {
    Point cells[ROUND_MAX_CELLS];
    int count = round_under_cursor(picture, cells);
    for (int i = 0; i < count; i++) {
        bool known = point_equal(cells[i], picture->options->cursor);
        for (int earlier = 0; earlier < i; earlier++)
            known = known || point_equal(cells[earlier], cells[i]);
        Point pixel;
        if (known ||
            !picture_label_pixel(picture, spot_within(cells[i], TILE / 2, TILE / 2), &pixel))
            continue;
        char text[16];
        text_format(text, sizeof text, "%d", i + 1);
        typeset_label(picture->painter, pixel, text, COLOUR_GOOD, picture_label_scale(picture));
    }
}

static void label_path(const Picture *picture) {
    const SceneOptions *options = picture->options;
    Point pixel;
    if (options->path_count < 2 || view_monster_at(picture->view, options->cursor) ||
        !picture_label_pixel(
            picture, spot_within(options->path[options->path_count - 1], TILE / 2, -5), &pixel))
        return;
    bool eats = view_has_food(picture->view);
    bool starves = eats && options->path_cost >= picture->view->hero.food;
    char text[32];
    text_format(text, sizeof text, eats ? "-%d food%s" : "%d turns%s", options->path_cost,
                starves ? "!" : "");
    typeset_tag(picture->painter, pixel, text, starves ? COLOUR_DANGER : COLOUR_ACCENT,
                picture_label_scale(picture), starves);
}

void guides_label(const Picture *picture) {
    label_round(picture);
    label_path(picture);
}
