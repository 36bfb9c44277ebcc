#include "ui/scene/handheld/sights.h"

#include "base/number.h"
#include "ui/draw/touch_button.h"
#include "ui/scene/panels/finds.h"
#include "ui/scene/panels/roster.h"

enum { MARGIN = 5, LEAST_WIDTH = 132, CROWD_WIDTH = 48, FACE_PITCH = TILE + 4, MOST_FINDS = 8 };

static void open_place(const Picture *picture, Rect place, Point cell, const char *name) {
    picture_target(picture, place, (SceneHit){.kind = HIT_SIGHT, .cell = cell}, name);
    if (picture->options->has_cursor && point_equal(picture->options->cursor, cell))
        painter_fill(picture->painter, place, COLOUR_RAISED);
}

static Rect within_margins(Rect place) {
    return (Rect){place.x + MARGIN, place.y, place.width - 2 * MARGIN, place.height};
}

static void draw_monster(const Picture *picture, Rect place, const ViewMonster *monster) {
    open_place(picture, place, monster->at, monster_info(monster->kind)->name);
    roster_draw_brief(picture, monster, within_margins(place));
}

/* Where there are too many for their faces, the last one gives way to a count. */
static void draw_crowd(const Picture *picture, Rect place, const Roster *roster, int first) {
    open_place(picture, place, roster->first[first]->at, "More monsters");
    Rect row = rect_centred(place, place.width - MARGIN, ROSTER_FACE_HEIGHT);
    int faces = row.width / FACE_PITCH;
    int count = roster->in_sight - first;
    int drawn = min_of(count <= faces ? count : faces - 1, roster->listed - first);
    for (int i = 0; i < drawn; i++)
        roster_draw_portrait(picture, roster->first[first + i], rect_cut_left(&row, FACE_PITCH));
    char text[16];
    text_format(text, sizeof text, "+%d", count - drawn);
    if (drawn < count)
        typeset_line(picture->painter, row, text, (TextStyle){.colour = COLOUR_MUTED});
}

static void draw_find(const Picture *picture, Rect place, Point cell) {
    open_place(picture, place, cell, finds_name(picture->view, cell));
    place = within_margins(place);
    finds_draw_one(picture, rect_centred(place, place.width, FINDS_ROW_HEIGHT), cell);
}

static void draw_reminder(const Picture *picture, Rect area) {
    static const char text[] = "Tap to move.\nHold to look.\nDrag or pinch the map.";
    Painter *painter = picture->painter;
    area = within_margins(area);
    int height = typeset_height(painter, text, area.width, 1);
    if (painter_is_touch(painter) && picture->options->kit_in_reach && height <= area.height)
        typeset_paragraph(painter, rect_centred(area, area.width, height), text,
                          (TextStyle){.colour = COLOUR_MUTED, .align = ALIGN_CENTRE});
}

static Rect cut_place(Rect *area, int length, bool in_row) {
    return in_row ? rect_cut_left(area, length) : rect_cut_top(area, length);
}

/* Fills `places` of `length` each. */
static void draw_places(const Picture *picture, const Roster *roster, Rect *area, int places,
                        int length, bool in_row) {
    int monsters = min_of(places, roster->listed);
    Point finds[MOST_FINDS];
    int find_count = finds_list(picture->view, finds, min_of(places - monsters, MOST_FINDS));
    if (roster->in_sight + find_count == 0)
        draw_reminder(picture, *area);
    for (int i = 0; i < monsters; i++)
        draw_monster(picture, cut_place(area, length, in_row), roster->first[i]);
    for (int i = 0; i < find_count; i++)
        draw_find(picture, cut_place(area, length, in_row), finds[i]);
}

void sights_draw_strip(const Picture *picture, Rect area) {
    if (area.height == 0)
        return;
    Roster roster = roster_gather(picture->view);
    int places = clamp(area.width / LEAST_WIDTH, 1, ROSTER_MOST_LISTED - 1);
    bool crowded = roster.in_sight > places;
    int length = (area.width - (crowded ? CROWD_WIDTH : 0)) / places;
    draw_places(picture, &roster, &area, places, length, true);
    if (crowded)
        draw_crowd(picture, area, &roster, places);
}

void sights_draw_column(const Picture *picture, Rect area) {
    Roster roster = roster_gather(picture->view);
    int least = touch_button_side(picture->painter);
    int places = min_of(area.height / least, ROSTER_MOST_LISTED - 1);
    if (places <= 0)
        return;
    int length = min_of(area.height / places, max_of(least, SIGHTS_STRIP_HEIGHT));
    bool crowded = roster.in_sight > places;
    draw_places(picture, &roster, &area, places - crowded, length, false);
    if (crowded)
        draw_crowd(picture, rect_cut_top(&area, length), &roster, places - 1);
}
