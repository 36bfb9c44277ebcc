#include "ui/scene/panels/legend.h"

#include "base/number.h"
#include "ui/scene/map/threats.h"

enum { ROW_HEIGHT = TILE + 1, GAP = 3, MOST_ROWS = 4 };

/* Its mark is a tag with `damage` on it, or else `art`. */
typedef struct {
    const char *meaning;
    int damage;
    Art art;
    Colour tint;
} Row;

typedef struct {
    Row rows[MOST_ROWS];
    int count;
} Legend;

static void add_if(Legend *legend, bool shown, Row row) {
    if (shown && legend->count < MOST_ROWS)
        legend->rows[legend->count++] = row;
}

static Legend forecast_legend(const View *view) {
    bool shapes[MARK_COUNT] = {false};
    bool rations = false;
    bool rusts = false;
    for (int i = 0; i < view->monsters.count; i++) {
        shapes[threats_mark(view->monsters.items[i].intent.kind)] = true;
        rusts = rusts || view->monsters.items[i].intent.attack_loss > 0;
        rations = rations || view->monsters.items[i].carries.kind == ITEM_RATION;
    }
    Forecast worst = threats_worst(view);
    Legend legend = {0};
    add_if(&legend, worst.fatal, (Row){"could kill you", .art = ART_SKULL});
    add_if(&legend, worst.damage > 0, (Row){"health you may lose", .damage = worst.damage});
    add_if(&legend, view->next_water > view->water, (Row){"water rises here", .art = ART_RISING});
    add_if(&legend, view->next_water < view->water, (Row){"water falls here", .art = ART_FALLING});
    add_if(&legend, shapes[MARK_HATCH],
           (Row){"will be struck", .art = ART_HATCH, .tint = COLOUR_DANGER});
    add_if(&legend, shapes[MARK_OMEN],
           (Row){"struck a turn later", .art = ART_OMEN, .tint = COLOUR_WARNING});
    add_if(&legend, shapes[MARK_SHOVE],
           (Row){"moves you this way", .art = ART_SHOVE, .tint = COLOUR_MAGIC});
    add_if(&legend, shapes[MARK_SWAP],
           (Row){"swaps with you", .art = ART_SWAP, .tint = COLOUR_MAGIC});
    add_if(&legend, rusts, (Row){"rusts your attack", .art = ART_ATTACK});
    add_if(&legend, shapes[MARK_LINE],
           (Row){"shot or charge", .art = ART_LINE, .tint = COLOUR_DANGER});
    add_if(&legend, shapes[MARK_ARROWS], (Row){"will step here", .art = ART_ARROW});
    add_if(&legend, rations, (Row){"carries food", .art = ART_RATION});
    add_if(&legend, view->monsters.count > 0, (Row){"your odds to hit", .art = ART_DICE});
    return legend;
}

static Legend legend_of(const View *view) {
    if (view->state != STATE_PLAYING)
        return (Legend){0};
    if (view_has(view)->forecasts)
        return forecast_legend(view);
    Legend legend = {0};
    add_if(&legend, view->monsters.count > 0, (Row){"your odds to hit", .art = ART_DICE});
    add_if(&legend, view_prospectus(view)->exit_east, (Row){"the exit is east", .art = ART_EXIT});
    return legend;
}

static void draw_mark(const Picture *picture, const Row *row, Rect box) {
    if (row->damage > 0) {
        box.x -= row->damage > 9 ? 2 : 0; /* a wide tag leans into the margin */
        Rect pixels = painter_to_pixels(picture->painter, box);
        threats_draw_tag(picture->painter, rect_corner(rect_centred(pixels, 0, 0)), row->damage,
                         painter_scale(picture->painter));
        return;
    }
    Sprite sprite = picture_art(picture, row->art);
    painter_stretch(picture->painter, sprite, rect_centred(box, sprite.width, sprite.height),
                    painter_rgb(picture->painter, row->tint));
}

Rect legend_draw(const Picture *picture, Rect room) {
    Legend legend = legend_of(picture->view);
    int count = clamp((room.height - GAP) / ROW_HEIGHT, 0, legend.count);
    if (count == 0)
        return room;
    Rect rows = rect_cut_bottom(&room, count * ROW_HEIGHT + GAP);
    painter_fill(picture->painter, rect_cut_top(&rows, 1), COLOUR_RAISED);
    rect_cut_top(&rows, GAP - 1);
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(&rows, ROW_HEIGHT);
        draw_mark(picture, &legend.rows[i], rect_cut_left(&row, TILE));
        rect_cut_left(&row, GAP);
        typeset_line(picture->painter, row, legend.rows[i].meaning,
                     (TextStyle){.colour = COLOUR_MUTED});
    }
    return room;
}
