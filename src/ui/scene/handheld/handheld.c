#include "ui/scene/handheld/handheld.h"

#include "base/number.h"
#include "ui/draw/touch_button.h"
#include "ui/scene/handheld/deck.h"
#include "ui/scene/handheld/kit.h"
#include "ui/scene/handheld/sights.h"
#include "ui/scene/handheld/standing.h"
#include "ui/scene/panels/bars.h"
#include "ui/scene/panels/sidebar.h"

enum { LEAST_SIDEWAYS_WIDTH = 426, COMMANDS_WIDTH = 56, CORNER_BUTTONS = 3, PADDING = 2 };
/* In fingers: a map any lower does without the strip of sights. */
enum { LEAST_MAP_HEIGHT = 5 };

/* Each of these leaves a unit for the rule beside the map. */

static Rect lay_out_upright(const Picture *picture, HandheldLayout *layout, Rect room) {
    int side = touch_button_side(picture->painter);
    int line = deck_line_height(picture);
    layout->standing =
        rect_cut_top(&room, standing_strip_height(picture, room.width, line + PADDING));
    Rect head = {room.x, PADDING, room.width - PADDING, line};
    layout->corner = rect_cut_right(&head, deck_corner_width(picture));
    rect_cut_bottom(&room, PADDING);
    Rect deck = rect_cut_bottom(&room, line + (kit_is_shown(picture->view) ? side : 0));
    deck = (Rect){deck.x + PADDING, deck.y, deck.width - 2 * PADDING, deck.height};
    layout->commands = rect_cut_bottom(&deck, line);
    layout->kit = deck;
    int sights = max_of(side, SIGHTS_STRIP_HEIGHT);
    if (room.height - sights - BAR_HEIGHT >= LEAST_MAP_HEIGHT * side)
        layout->sights = rect_cut_bottom(&room, sights);
    rect_cut_bottom(&room, 1);
    return room;
}

static Rect lay_out_sideways(const Picture *picture, HandheldLayout *layout, Rect room) {
    int side = touch_button_side(picture->painter);
    layout->standing =
        rect_cut_left(&room, max_of(SIDEBAR_WIDTH, CORNER_BUTTONS * side + 2 * PADDING));
    Rect foot = rect_inset(layout->standing, PADDING);
    layout->corner = rect_cut_bottom(&foot, deck_line_height(picture));
    layout->standing.height = layout->corner.y;
    int commands = max_of(side, COMMANDS_WIDTH);
    int kit = kit_is_shown(picture->view) ? side : 0;
    Rect deck = rect_inset(rect_cut_right(&room, commands + kit + 2 * PADDING), PADDING);
    layout->commands = rect_cut_right(&deck, commands);
    layout->kit = deck;
    rect_cut_left(&room, 1);
    rect_cut_right(&room, 1);
    return room;
}

HandheldLayout handheld_lay_out(const Picture *picture) {
    Rect room = painter_bounds(picture->painter);
    HandheldLayout layout = {.upright = room.width < max_of(room.height, LEAST_SIDEWAYS_WIDTH)};
    room = layout.upright ? lay_out_upright(picture, &layout, room)
                          : lay_out_sideways(picture, &layout, room);
    layout.notification = rect_cut_top(&room, BAR_HEIGHT);
    layout.notification.height = bars_notification_height(picture, room.width);
    layout.foot = rect_cut_bottom(&room, picture->options->foot_height);
    layout.map = room;
    return layout;
}

static void fill_round_map(Painter *painter, const HandheldLayout *layout) {
    Rect rest = painter_bounds(painter);
    Rect map = layout->map;
    painter_fill(painter, rect_cut_left(&rest, map.x), COLOUR_PANEL);
    painter_fill(painter, rect_cut_right(&rest, rest.width - map.width), COLOUR_PANEL);
    painter_fill(painter, rect_cut_top(&rest, map.y), COLOUR_PANEL);
    rect_cut_top(&rest, map.height);
    painter_fill(painter, rest, COLOUR_PANEL);
    if (layout->upright) {
        painter_fill(painter, (Rect){map.x, layout->notification.y - 1, map.width, 1},
                     COLOUR_RAISED);
        painter_fill(painter, rect_cut_top(&rest, 1), COLOUR_BORDER);
        return;
    }
    int height = painter_bounds(painter).height;
    painter_fill(painter, (Rect){map.x - 1, 0, 1, height}, COLOUR_BORDER);
    painter_fill(painter, (Rect){map.x + map.width, 0, 1, height}, COLOUR_BORDER);
}

void handheld_draw(const Picture *picture, const HandheldLayout *layout) {
    fill_round_map(picture->painter, layout);
    bars_draw_notification(picture, layout->notification);
    if (!picture->view->notification[0])
        bars_draw_whereabouts(picture, layout->notification);
    if (layout->upright) {
        standing_draw_strip(picture, layout->standing, layout->corner);
        sights_draw_strip(picture, layout->sights);
    } else {
        sights_draw_column(picture, standing_draw_column(picture, layout->standing));
    }
    deck_draw_corner(picture, layout->corner);
    kit_draw(picture, layout->kit, layout->upright);
    deck_draw_commands(picture, layout->commands, layout->upright);
}
