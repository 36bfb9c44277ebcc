#include "ui/scene/panels/guardian.h"

#include "base/number.h"

#include <ctype.h>

enum { MARGIN = 4, PADDING = 6, TOP_PADDING = 2, GAUGE_HEIGHT = 7, GAUGE_WIDTH = 96 };
enum { GRAND_SIZE = 2, PORTRAIT_SIZE = 24, HEALTH_WIDTH = 44 };
enum {
    PLAIN_HEIGHT = LINE_HEIGHT + 2 * TOP_PADDING,
    GRAND_HEIGHT = PLAIN_HEIGHT + GRAND_SIZE * LINE_HEIGHT,
    /* In less than so many of its own height, a card would crowd out the others. */
    LEAST_ROOM = 5
};

static const ViewMonster *guardian_in_sight(const View *view) {
    for (int i = 0; i < view->monsters.count; i++) {
        const ViewMonster *monster = &view->monsters.items[i];
        if (monster_info(monster->kind)->guardian && view_cell(view, monster->at).seen == SEEN_NOW)
            return monster;
    }
    return NULL;
}

static void write_title(const ViewMonster *guardian, char *title, size_t size) {
    text_format(title, size, "The %s", monster_info(guardian->kind)->name);
    for (char *gap = strchr(title, ' '); gap; gap = strchr(gap + 1, ' '))
        gap[1] = (char)toupper(gap[1]);
}

static int fighters_under(const Picture *picture, Rect card) {
    const View *view = picture->view;
    Rect pixels =
        rect_inset(painter_to_pixels(picture->painter, card), -picture->camera.cell_size / 2);
    int count = rect_overlaps(pixels, camera_cell_area(&picture->camera, view->hero.at));
    for (int i = 0; i < view->monsters.count; i++)
        count +=
            rect_overlaps(pixels, camera_cell_area(&picture->camera, view->monsters.items[i].at));
    return count;
}

/* Returns the room inside it. */
static Rect open_card(const Picture *picture, Rect *room, int width, int height) {
    width = min_of(width + 2 * PADDING, room->width - 2 * MARGIN);
    Rect under = *room;
    Rect over = *room;
    rect_cut_top(&under, MARGIN);
    rect_cut_bottom(&over, MARGIN);
    Rect head = rect_centred(rect_cut_top(&under, height), width, height);
    Rect foot = rect_centred(rect_cut_bottom(&over, height), width, height);
    bool at_foot = fighters_under(picture, foot) < fighters_under(picture, head);
    *room = at_foot ? over : under;
    Rect card = at_foot ? foot : head;
    picture_card(picture, card, COLOUR_DANGER);
    return (Rect){card.x + PADDING, card.y + TOP_PADDING, width - 2 * PADDING,
                  height - 2 * TOP_PADDING};
}

/* The gauge fills during the entrance. */
static void draw_health(const Picture *picture, const ViewMonster *guardian, Rect row) {
    char text[32];
    text_format(text, sizeof text, "%d/%d", guardian->health, guardian->max_health);
    int width = max_of(HEALTH_WIDTH, typeset_width(picture->painter, text, 1) + PADDING);
    typeset_line(picture->painter, rect_cut_right(&row, width), text,
                 (TextStyle){.align = ALIGN_RIGHT});
    int left = motion_entrance_left(picture->motion, picture->move_time);
    int shown = guardian->health - guardian->health * left * left / (256 * 256);
    widget_gauge(picture->painter, rect_centred(row, row.width, GAUGE_HEIGHT), shown,
                 guardian->max_health, COLOUR_HEALTH);
}

static void draw_plain(const Picture *picture, Rect *room, const ViewMonster *guardian,
                       const char *title) {
    int width = typeset_width(picture->painter, title, 1) + PADDING;
    Rect row = open_card(picture, room, width + GAUGE_WIDTH + HEALTH_WIDTH, PLAIN_HEIGHT);
    typeset_line(picture->painter, rect_cut_left(&row, width), title,
                 (TextStyle){.colour = COLOUR_ACCENT});
    draw_health(picture, guardian, row);
}

static int grand_width(const Picture *picture, const char *heading) {
    return PORTRAIT_SIZE + PADDING + typeset_width(picture->painter, heading, GRAND_SIZE);
}

static void draw_grand(const Picture *picture, Rect *room, const ViewMonster *guardian,
                       const char *heading) {
    Rect inside = open_card(picture, room, grand_width(picture, heading), GRAND_HEIGHT);
    Rect frame = rect_cut_left(&inside, PORTRAIT_SIZE);
    rect_cut_left(&inside, PADDING);
    painter_sprite(picture->painter, sheet_monster(picture->sheet, guardian->kind),
                   rect_corner(rect_centred(frame, PORTRAIT_SIZE, PORTRAIT_SIZE)));
    typeset_line(picture->painter, rect_cut_top(&inside, GRAND_SIZE * LINE_HEIGHT), heading,
                 (TextStyle){.colour = COLOUR_ACCENT, .size = GRAND_SIZE});
    draw_health(picture, guardian, inside);
}

void guardian_draw_card(const Picture *picture, Rect *room) {
    const ViewMonster *guardian = guardian_in_sight(picture->view);
    if (!guardian || room->height < LEAST_ROOM * PLAIN_HEIGHT)
        return;
    char title[48];
    char heading[64];
    write_title(guardian, title, sizeof title);
    text_format(heading, sizeof heading, "%s %s", title,
                guardian->mood == MOOD_ASLEEP ? "sleeps" : "wakes");
    bool fits = room->height >= LEAST_ROOM * GRAND_HEIGHT &&
                room->width >= grand_width(picture, heading) + 2 * (PADDING + MARGIN);
    if (fits && picture->motion->entrant == guardian->id)
        draw_grand(picture, room, guardian, heading);
    else
        draw_plain(picture, room, guardian, title);
}
