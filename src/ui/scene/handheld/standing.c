#include "ui/scene/handheld/standing.h"

#include "base/number.h"
#include "engine/campaigns/campaign.h"
#include "ui/draw/touch_button.h"
#include "ui/scene/panels/gifts.h"
#include "ui/scene/panels/readouts.h"

enum { MARGIN = 6, GAP = 3 };

static const SceneHit standing_hit = {.kind = HIT_STANDING};
static const char target_name[] = "Status";

/* `total` is 0 for a count that has none. */
static void draw_count(const Picture *picture, Rect *room, Rect *row, Art icon, int count,
                       int total) {
    char text[32];
    text_format(text, sizeof text, "%d", count);
    if (total > 0)
        text_append(text, sizeof text, "/%d", total);
    readouts_draw_counter(picture, readouts_place_counter(picture, room, row, text), icon, text);
}

/* Returns what is left of their last row. */
static Rect draw_counters(const Picture *picture, Rect *room) {
    const View *view = picture->view;
    const Features *has = view_has(view);
    const Story *story = story_of_view(view);
    int floors = campaign_depth(campaign_of_view(view));
    Rect row = {0};
    if (has->loot)
        draw_count(picture, room, &row, ART_ATTACK, view->attack, 0);
    if (has->gear)
        draw_count(picture, room, &row, ART_SHIELD, view->defence, 0);
    if (has->loot && (!view_is_puzzle(view) || view->hero.gold > 0))
        draw_count(picture, room, &row, ART_GOLD, view->hero.gold, 0);
    if (view->hero.keys > 0)
        draw_count(picture, room, &row, ART_KEY, view->hero.keys, 0);
    if (floors > 1 && !view_is_puzzle(view))
        draw_count(picture, room, &row, ART_DEPTH, view->depth, has->tells_depth ? 0 : floors);
    if (story && !has->gear)
        draw_count(picture, room, &row, ART_NOTE, hero_note_count(&view->hero), story->note_count);
    return row;
}

static int blessings_height(const View *view) {
    return view->hero.blessing_count > 0 ? READOUT_HEIGHT : 0;
}

static int counters_height(const View *view) {
    return view_has(view)->loot || campaign_depth(campaign_of_view(view)) > 1 ? READOUT_HEIGHT : 0;
}

int standing_strip_height(const Picture *picture, int width, int head_height) {
    return head_height + counters_height(picture->view) + blessings_height(picture->view) +
           readouts_goal_height(picture, width - 2 * MARGIN) + GAP;
}

void standing_draw_strip(const Picture *picture, Rect area, Rect corner) {
    const View *view = picture->view;
    Rect head = rect_cut_top(&area, corner.y + corner.height);
    head.width = corner.x;
    picture_target(picture, head, standing_hit, target_name);
    picture_hotspot(picture, area, standing_hit);
    Rect gauges = rect_centred(head, head.width - 2 * MARGIN,
                               (view_has_food(view) ? 2 : 1) * READOUT_HEIGHT - GAP);
    readouts_draw_gauges(picture, &gauges);

    Rect room = {area.x + MARGIN, area.y, area.width - 2 * MARGIN, area.height};
    Rect counters = rect_cut_top(&room, counters_height(view));
    Rect row = draw_counters(picture, &counters);
    if (gifts_are_any(view))
        gifts_draw_amounts(picture, row);
    gifts_draw_blessing_row(picture, rect_cut_top(&room, blessings_height(view)));
    readouts_draw_goal(picture, &room);
}

Rect standing_draw_column(const Picture *picture, Rect area) {
    enum { KEPT_FOR_SIGHTS = 3 }; /* in fingers */
    int side = touch_button_side(picture->painter);
    Rect room = {area.x + MARGIN, area.y + GAP, area.width - 2 * MARGIN, area.height - GAP};
    readouts_draw_goal(picture, &room);
    readouts_draw_gauges(picture, &room);
    draw_counters(picture, &room);
    if (gifts_are_any(picture->view)) {
        gifts_draw_amounts(picture, rect_cut_top(&room, READOUT_HEIGHT));
        gifts_draw_blessings(picture, &room, KEPT_FOR_SIGHTS * side);
    }
    picture_target(picture, rect_cut_top(&area, max_of(room.y + GAP - area.y, side)), standing_hit,
                   target_name);
    painter_fill(picture->painter, (Rect){room.x, area.y - 1, room.width, 1}, COLOUR_RAISED);
    return area;
}
