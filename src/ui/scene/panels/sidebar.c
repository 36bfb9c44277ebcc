#include "ui/scene/panels/sidebar.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"
#include "ui/scene/panels/finds.h"
#include "ui/scene/panels/gifts.h"
#include "ui/scene/panels/legend.h"
#include "ui/scene/panels/overview.h"
#include "ui/scene/panels/roster.h"
#include "ui/scene/panels/vitals.h"

enum { PADDING = 6, GAP = 3, SLOT_PITCH = 24, EMPTY_OPACITY = 170 };
enum { LEAST_ROSTER_HEIGHT = 100, LEAST_FINDS_HEIGHT = 40, ENCOUNTER_SIZE = 4 };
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
    Rect row = rect_cut_top(room, LINE_HEIGHT + 1);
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

static void draw_gauges(const Picture *picture, Rect *room) {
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

static void draw_count_of(const Picture *picture, Rect *room, Art icon, const char *name, int count,
                          int total) {
    char text[LINE_SIZE];
    text_format(text, sizeof text, "%s %d of %d", name, count, total);
    Rect row = rect_cut_top(room, LINE_HEIGHT + 1);
    picture_icon(picture, &row, icon);
    typeset_line(picture->painter, row, text, (TextStyle){0});
}

/* How far the run has come, where neither the status line nor the counters say. */
static void draw_progress(const Picture *picture, Rect *room) {
    const View *view = picture->view;
    const Story *story = story_of_view(view);
    int floors = campaign_depth(campaign_of_view(view));
    if (floors > 1 && !view_has(view)->tells_depth)
        draw_count_of(picture, room, ART_DEPTH, view_prospectus(view)->floor_name, view->depth,
                      floors);
    if (story && !view_has(view)->gear)
        draw_count_of(picture, room, ART_NOTE, "Notes", hero_note_count(&view->hero),
                      story->note_count);
}

static void draw_goal(const Picture *picture, Rect *room) {
    const View *view = picture->view;
    Painter *painter = picture->painter;
    char text[LINE_SIZE];
    goal_write(&view->goal, text, sizeof text);
    if (picture->options->par > 0)
        text_append(text, sizeof text, ". Par %d", picture->options->par);
    text_append(text, sizeof text, ".");
    typeset_paragraph(painter, rect_cut_top(room, typeset_height(painter, text, room->width, 1)),
                      text, (TextStyle){.colour = COLOUR_ACCENT});
    rect_cut_top(room, GAP);
}

/* Counters flow from left to right, onto a new row when one is full. */
static void draw_counter(const Picture *picture, Rect *room, Rect *row, Art icon, int value) {
    char text[16];
    text_format(text, sizeof text, "%d", value);
    int width = ICON_SIZE + GAP + typeset_width(picture->painter, text, 1);
    if (width > row->width)
        *row = rect_cut_top(room, LINE_HEIGHT + 1);
    Rect cell = rect_cut_left(row, width);
    rect_cut_left(row, 2 * GAP + 1);
    Rect button = {cell.x - 2, cell.y, cell.width + 4, cell.height};
    if (icon == ART_POTION && picture_hotspot(picture, button, (SceneHit){.kind = HIT_POTION}))
        painter_fill(picture->painter, button, COLOUR_RAISED);
    picture_icon(picture, &cell, icon);
    bool rusty = icon == ART_ATTACK && picture->view->hero.rust > 0;
    typeset_line(picture->painter, cell, text,
                 (TextStyle){.colour = rusty ? COLOUR_MAGIC : COLOUR_TEXT});
}

static void draw_counters(const Picture *picture, Rect *room) {
    const Hero *hero = &picture->view->hero;
    Rect row = {0};
    draw_counter(picture, room, &row, ART_ATTACK, picture->view->attack);
    if (view_has(picture->view)->gear)
        draw_counter(picture, room, &row, ART_SHIELD, picture->view->defence);
    if (view_has(picture->view)->potions)
        draw_counter(picture, room, &row, ART_POTION, hero->potions);
    draw_counter(picture, room, &row, ART_GOLD, hero->gold);
    if (view_has(picture->view)->gear) {
        draw_counter(picture, room, &row, ART_KEY, hero->keys);
        draw_counter(picture, room, &row, ART_NOTE, hero_note_count(hero));
    }
    rect_cut_top(room, GAP);
}

static void label_stat(const Picture *picture, Rect slot, int stat) {
    int scale = painter_scale(picture->painter);
    char text[16];
    text_format(text, sizeof text, "%d", stat);
    Point unit = {slot.x + slot.width - typeset_width(picture->painter, text, 1) / 2,
                  slot.y + slot.height - 3};
    typeset_label(picture->painter, (Point){unit.x * scale, unit.y * scale}, text, COLOUR_TEXT,
                  scale);
}

/* Under a slot: the number that uses it, and a sword if its weapon is in hand. */
static void draw_slot_caption(const Picture *picture, Rect slot, int index, bool in_hand) {
    Rect row = {slot.x, slot.y + slot.height - 1, slot.width, LINE_HEIGHT};
    if (in_hand)
        picture_icon(picture, &row, ART_ATTACK);
    char text[16];
    text_format(text, sizeof text, "%d", index + 1);
    typeset_line(
        picture->painter, row, text,
        (TextStyle){.colour = in_hand ? COLOUR_ACCENT : COLOUR_MUTED, .align = ALIGN_CENTRE});
}

/* Returns whether the pointer is on it. */
static bool draw_slot(const Picture *picture, Point at, int slot) {
    const Hero *hero = &picture->view->hero;
    Item item = slot < hero->bag_count ? hero->bag[slot] : (Item){0};
    Rect area = {at.x, at.y, SLOT_SIZE, SLOT_SIZE};
    bool pointed = picture_hotspot(picture, area, (SceneHit){.kind = HIT_SLOT, .index = slot});
    bool usable = view_has(picture->view)->gear;
    bool in_hand = usable && slot == hero_weapon_slot(hero);
    widget_slot(picture->painter, at, item.kind, in_hand || (pointed && item.kind != ITEM_NONE));
    if (usable)
        draw_slot_caption(picture, area, slot, in_hand);
    if (item_is_empty(item))
        painter_wash(picture->painter, rect_inset(area, 2),
                     painter_rgb(picture->painter, COLOUR_PANEL), EMPTY_OPACITY);
    if (item.stat > 0 || item_is_empty(item))
        label_stat(picture, area, item.stat);
    return pointed && item.kind != ITEM_NONE;
}

static void draw_bag(const Picture *picture, Rect *room, Description *pointed) {
    Rect row =
        rect_cut_top(room, SLOT_SIZE + (view_has(picture->view)->gear ? LINE_HEIGHT + 1 : 2 * GAP));
    for (int slot = 0; slot < BAG_SLOTS; slot++)
        if (draw_slot(picture, (Point){row.x + slot * SLOT_PITCH, row.y + 1}, slot))
            *pointed = describe_item(picture->view->mode, picture->view->hero.bag[slot]);
}

/* The less there is to carry, the more room is left for it. */
static int minimap_height_for(const Features *has) {
    if (has->gear)
        return 64;
    return has->loot ? 92 : 116;
}

static bool shows_whole_board(const Picture *picture) {
    const Camera *camera = &picture->camera;
    Rect board = {camera->origin.x, camera->origin.y, picture->view->width * camera->cell_size,
                  picture->view->height * camera->cell_size};
    return view_is_puzzle(picture->view) && rect_encloses(camera->area, board);
}

Description sidebar_draw(const Picture *picture, Rect area) {
    painter_fill(picture->painter, rect_cut_left(&area, 1), COLOUR_BORDER);
    painter_fill(picture->painter, area, COLOUR_PANEL);
    Rect room = rect_inset(area, PADDING);
    Description pointed = {0};
    if (view_is_puzzle(picture->view) || picture->view->goal.kind != GOAL_STAIRS)
        draw_goal(picture, &room);
    draw_gauges(picture, &room);
    draw_progress(picture, &room);
    if (view_has(picture->view)->loot) {
        draw_counters(picture, &room);
        draw_bag(picture, &room, &pointed);
    }
    /* With more to show, the minimap gives way to a market or a fight, and then the blessings'
     * names to a fight. */
    int list_height = LEAST_ROSTER_HEIGHT;
    if (gifts_are_any(picture->view)) {
        list_height =
            max_of(LEAST_FINDS_HEIGHT, roster_height(picture, room.width, ENCOUNTER_SIZE)) + GAP +
            1;
        gifts_draw(picture, &room, list_height, &pointed);
    }
    if (picture->view->monsters.count == 0)
        list_height = max_of(list_height, finds_wares_height(picture->view));
    int minimap_height = minimap_height_for(view_has(picture->view));
    if (room.height >= list_height + minimap_height && !shows_whole_board(picture)) {
        overview_draw_minimap(picture, rect_cut_bottom(&room, minimap_height));
        rect_cut_bottom(&room, GAP);
    }
    painter_fill(picture->painter, rect_cut_top(&room, 1), COLOUR_RAISED);
    rect_cut_top(&room, GAP);
    room = legend_draw(picture, roster_draw(picture, room));
    finds_draw(picture, room);
    return pointed;
}
