#include "ui/scene/panels/readouts.h"

#include "base/number.h"
#include "ui/scene/panels/vitals.h"

enum { GAP = 3, EMPTY_OPACITY = 170 };
/* Cavern has no maximum, so its gauges are full at what a hero starts with. */
enum { CAVERN_FULL_HEALTH = 10, CAVERN_FULL_FOOD = 64 };
/* A puzzle's food is a count of turns, and far below its maximum. */
enum { PUZZLE_FULL_FOOD = 25 };

typedef struct {
    Art icon;
    Colour colour;
    int value, maximum, full;
    bool low;
} Gauge;

static void draw_gauge(const Picture *picture, Rect *room, Gauge gauge) {
    Painter *painter = picture->painter;
    Rect row = rect_cut_top(room, READOUT_HEIGHT);
    picture_icon(picture, &row, gauge.icon);
    char text[32];
    text_format(text, sizeof text, "%d", max_of(gauge.value, 0));
    if (gauge.maximum > 0)
        text_append(text, sizeof text, "/%d", gauge.maximum);
    int width = max_of(typeset_width(painter, gauge.maximum ? "000/000" : "000", 1),
                       typeset_width(painter, text, 1));
    typeset_line(
        painter, rect_cut_right(&row, width + GAP), text,
        (TextStyle){.colour = gauge.low ? COLOUR_WARNING : COLOUR_TEXT, .align = ALIGN_RIGHT});
    Rect bar = {row.x, row.y + 2, row.width, ICON_SIZE};
    widget_gauge(painter, bar, gauge.value, gauge.maximum ? gauge.maximum : gauge.full,
                 gauge.colour);
    if (gauge.low)
        painter_outline(painter, bar, COLOUR_WARNING);
}

void readouts_draw_gauges(const Picture *picture, Rect *room) {
    const View *view = picture->view;
    draw_gauge(picture, room,
               (Gauge){ART_HEART, COLOUR_HEALTH, view->hero.health, view->hero.max_health,
                       CAVERN_FULL_HEALTH, vitals_badly_hurt(view)});
    bool puzzle = view_is_puzzle(view);
    if (view_has_food(view))
        draw_gauge(picture, room,
                   (Gauge){ART_FOOD, COLOUR_FOOD, view->hero.food, puzzle ? 0 : view->hero.max_food,
                           puzzle ? PUZZLE_FULL_FOOD : CAVERN_FULL_FOOD,
                           vitals_hunger(view) != NEED_NONE});
}

static void write_goal(const Picture *picture, char text[LINE_SIZE]) {
    goal_write(&picture->view->goal, text, LINE_SIZE);
    if (picture->options->par > 0)
        text_append(text, LINE_SIZE, ". Par %d", picture->options->par);
    text_append(text, LINE_SIZE, ".");
}

int readouts_goal_height(const Picture *picture, int width) {
    if (!view_is_puzzle(picture->view) && picture->view->goal.kind == GOAL_STAIRS)
        return 0;
    char text[LINE_SIZE];
    write_goal(picture, text);
    return typeset_height(picture->painter, text, width, 1) + GAP;
}

void readouts_draw_goal(const Picture *picture, Rect *room) {
    int height = readouts_goal_height(picture, room->width);
    if (height == 0)
        return;
    char text[LINE_SIZE];
    write_goal(picture, text);
    typeset_paragraph(picture->painter, rect_cut_top(room, height), text,
                      (TextStyle){.colour = COLOUR_ACCENT});
}

Rect readouts_place_counter(const Picture *picture, Rect *room, Rect *row, const char *text) {
    int width = ICON_ROOM + typeset_width(picture->painter, text, 1);
    if (width > row->width && room->height < READOUT_HEIGHT)
        return (Rect){0};
    if (width > row->width)
        *row = rect_cut_top(room, READOUT_HEIGHT);
    Rect cell = rect_cut_left(row, width);
    rect_cut_left(row, 2 * GAP + 1);
    return cell;
}

void readouts_draw_counter(const Picture *picture, Rect cell, Art icon, const char *text) {
    if (cell.width == 0)
        return;
    picture_icon(picture, &cell, icon);
    bool rusty = icon == ART_ATTACK && picture->view->hero.rust > 0;
    typeset_line(picture->painter, cell, text,
                 (TextStyle){.colour = rusty ? COLOUR_MAGIC : COLOUR_TEXT});
}

void readouts_label_slot(const Picture *picture, Rect slot, int number) {
    int scale = painter_scale(picture->painter);
    char text[16];
    text_format(text, sizeof text, "%d", number);
    Point unit = {slot.x + slot.width - typeset_width(picture->painter, text, 1) / 2,
                  slot.y + slot.height - 3};
    typeset_label(picture->painter, (Point){unit.x * scale, unit.y * scale}, text, COLOUR_TEXT,
                  scale);
}

void readouts_draw_slot(const Picture *picture, Point at, Item item, bool chosen) {
    Rect area = {at.x, at.y, SLOT_SIZE, SLOT_SIZE};
    widget_slot(picture->painter, at, item.kind, chosen);
    if (item_is_empty(item))
        painter_wash(picture->painter, rect_inset(area, 2),
                     painter_rgb(picture->painter, COLOUR_PANEL), EMPTY_OPACITY);
    if (item.stat > 0 || item_is_empty(item))
        readouts_label_slot(picture, area, item.stat);
}
