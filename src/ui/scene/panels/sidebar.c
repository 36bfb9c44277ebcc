#include "ui/scene/panels/sidebar.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"
#include "ui/scene/panels/finds.h"
#include "ui/scene/panels/gifts.h"
#include "ui/scene/panels/legend.h"
#include "ui/scene/panels/overview.h"
#include "ui/scene/panels/readouts.h"
#include "ui/scene/panels/roster.h"

enum { PADDING = 6, GAP = 3, SLOT_PITCH = 24 };
enum { LEAST_ROSTER_HEIGHT = 100, LEAST_FINDS_HEIGHT = 40, ENCOUNTER_SIZE = 4 };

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

static void draw_counter(const Picture *picture, Rect *room, Rect *row, Art icon, int value) {
    char text[16];
    text_format(text, sizeof text, "%d", value);
    Rect cell = readouts_place_counter(picture, room, row, text);
    Rect button = {cell.x - 2, cell.y, cell.width + 4, cell.height};
    if (icon == ART_POTION && picture_hotspot(picture, button, (SceneHit){.kind = HIT_POTION}))
        painter_fill(picture->painter, button, COLOUR_RAISED);
    readouts_draw_counter(picture, cell, icon, text);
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
    readouts_draw_slot(picture, at, item, in_hand || (pointed && item.kind != ITEM_NONE));
    if (usable)
        draw_slot_caption(picture, area, slot, in_hand);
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
    readouts_draw_goal(picture, &room);
    readouts_draw_gauges(picture, &room);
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
