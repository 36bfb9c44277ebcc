#include "ui/scene/panels/finds.h"

#include "ui/scene/choices.h"
#include "ui/scene/panels/gifts.h"

enum { ROW_HEIGHT = TILE + 2, GAP = 3, FARTHEST = 24 };

static bool is_landmark(Terrain terrain) {
    return terrain_is_thing(terrain) || terrain_info(terrain)->ends_floor ||
           terrain == TERRAIN_SEALED_STAIRS || terrain == TERRAIN_SPRING ||
           terrain == TERRAIN_LOCKED_DOOR || terrain == TERRAIN_ALTAR ||
           terrain == TERRAIN_PRIEST || terrain == TERRAIN_GONG || terrain_moves_water(terrain);
}

/* With its price, or what lies beyond it. */
static void draw_name(const Picture *picture, Rect row, Point at) {
    const View *view = picture->view;
    ViewCell cell = view_cell(view, at);
    const Way *way = ways_find(&view->ways, at);
    const char *name =
        cell.item != ITEM_NONE ? item_info(cell.item)->name : terrain_info(cell.terrain)->name;
    int price = choice_price(view, at);
    bool is_open = way || (price > 0 && price <= view->hero.gold);
    if (way) {
        picture_sprite_icon(picture, &row, artwork_way(picture->artwork, way));
        name = choice_way_name(way);
    } else if (price > 0) {
        char text[16];
        text_format(text, sizeof text, "%d", price);
        typeset_line(picture->painter,
                     rect_cut_right(&row, typeset_width(picture->painter, text, 1)), text,
                     (TextStyle){.colour = is_open ? COLOUR_WARNING : COLOUR_MUTED});
    }
    typeset_line(
        picture->painter, row, name,
        (TextStyle){.colour = is_open ? COLOUR_TEXT : COLOUR_MUTED, .may_elide = price > 0});
}

static void draw_if_found(const Picture *picture, Point at, Rect *room) {
    ViewCell cell = view_cell(picture->view, at);
    bool has_item = cell.item != ITEM_NONE;
    bool known = cell.seen == SEEN_NOW ||
                 (cell.seen == SEEN_BEFORE && terrain_info(cell.terrain)->ends_floor);
    if (!known || !(has_item || is_landmark(cell.terrain)) || room->height < ROW_HEIGHT)
        return;
    Rect row = rect_cut_top(room, ROW_HEIGHT);
    picture_list_cell(picture, row, at);
    const Offer *offer = view_offer_at(picture->view, at);
    if (offer) {
        gifts_draw_blessing(picture, row, offer->blessing, COLOUR_MUTED);
        return;
    }
    painter_sprite(picture->painter,
                   has_item ? sheet_item(picture->sheet, cell.item)
                            : picture->artwork->terrain[cell.terrain],
                   (Point){row.x, row.y + 1});
    rect_cut_left(&row, TILE + GAP);
    draw_name(picture, row, at);
}

void finds_draw(const Picture *picture, Rect room) {
    Point hero = picture->view->hero.at;
    for (int distance = 0; distance <= FARTHEST; distance++)
        for (int down = -distance; down <= distance; down++) {
            int across = distance - abs(down);
            draw_if_found(picture, (Point){hero.x - across, hero.y + down}, &room);
            if (across > 0)
                draw_if_found(picture, (Point){hero.x + across, hero.y + down}, &room);
        }
}

int finds_wares_height(const View *view) {
    Point hero = view->hero.at;
    int wares = 0;
    for (Point at = {0, hero.y - MARKET_REACH}; at.y <= hero.y + MARKET_REACH; at.y++)
        for (at.x = hero.x - MARKET_REACH; at.x <= hero.x + MARKET_REACH; at.x++)
            wares += view_cell(view, at).seen == SEEN_NOW && choice_price(view, at) > 0;
    return wares * ROW_HEIGHT;
}
