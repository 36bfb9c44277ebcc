#include "ui/scene/panels/finds.h"

#include "base/number.h"
#include "ui/scene/choices.h"
#include "ui/scene/panels/gifts.h"

enum { GAP = 3, FARTHEST = 24, MOST_ROWS = 64 };

static bool is_landmark(Terrain terrain) {
    return terrain_is_thing(terrain) || terrain_info(terrain)->ends_floor ||
           terrain == TERRAIN_SEALED_STAIRS || terrain == TERRAIN_SPRING ||
           terrain == TERRAIN_LOCKED_DOOR || terrain == TERRAIN_ALTAR ||
           terrain == TERRAIN_PRIEST || terrain == TERRAIN_GONG || terrain_moves_water(terrain);
}

const char *finds_name(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    const Way *way = ways_find(&view->ways, at);
    if (way)
        return choice_way_name(way);
    return cell.item != ITEM_NONE ? item_info(cell.item)->name : terrain_info(cell.terrain)->name;
}

/* With its price, or what lies beyond it. */
static void draw_name(const Picture *picture, Rect row, Point at) {
    const View *view = picture->view;
    const Way *way = ways_find(&view->ways, at);
    int price = choice_price(view, at);
    bool is_open = way || (price > 0 && price <= view->hero.gold);
    if (way) {
        picture_sprite_icon(picture, &row, artwork_way(picture->artwork, way));
    } else if (price > 0) {
        char text[16];
        text_format(text, sizeof text, "%d", price);
        typeset_line(picture->painter,
                     rect_cut_right(&row, typeset_width(picture->painter, text, 1)), text,
                     (TextStyle){.colour = is_open ? COLOUR_WARNING : COLOUR_MUTED});
    }
    typeset_line(
        picture->painter, row, finds_name(view, at),
        (TextStyle){.colour = is_open ? COLOUR_TEXT : COLOUR_MUTED, .may_elide = price > 0});
}

static bool is_found(const View *view, Point at) {
    ViewCell cell = view_cell(view, at);
    bool known = cell.seen == SEEN_NOW ||
                 (cell.seen == SEEN_BEFORE && terrain_info(cell.terrain)->ends_floor);
    return known && (cell.item != ITEM_NONE || is_landmark(cell.terrain));
}

int finds_list(const View *view, Point *cells, int most) {
    int count = 0;
    for (int distance = 0; distance <= FARTHEST && count < most; distance++)
        for (int down = -distance; down <= distance; down++) {
            int across = distance - abs(down);
            for (int x = -across; x <= across && count < most; x += max_of(2 * across, 1)) {
                Point at = {view->hero.at.x + x, view->hero.at.y + down};
                if (is_found(view, at))
                    cells[count++] = at;
            }
        }
    return count;
}

void finds_draw_one(const Picture *picture, Rect row, Point at) {
    ViewCell cell = view_cell(picture->view, at);
    const Offer *offer = view_offer_at(picture->view, at);
    if (offer) {
        gifts_draw_blessing(picture, row, offer->blessing, COLOUR_MUTED);
        return;
    }
    painter_sprite(picture->painter,
                   cell.item != ITEM_NONE ? sheet_item(picture->sheet, cell.item)
                                          : picture->artwork->terrain[cell.terrain],
                   (Point){row.x, row.y + 1});
    rect_cut_left(&row, TILE + GAP);
    draw_name(picture, row, at);
}

void finds_draw(const Picture *picture, Rect room) {
    Point cells[MOST_ROWS];
    int count = finds_list(picture->view, cells, min_of(room.height / FINDS_ROW_HEIGHT, MOST_ROWS));
    for (int i = 0; i < count; i++) {
        Rect row = rect_cut_top(&room, FINDS_ROW_HEIGHT);
        picture_list_cell(picture, row, cells[i]);
        finds_draw_one(picture, row, cells[i]);
    }
}

int finds_wares_height(const View *view) {
    Point hero = view->hero.at;
    int wares = 0;
    for (Point at = {0, hero.y - MARKET_REACH}; at.y <= hero.y + MARKET_REACH; at.y++)
        for (at.x = hero.x - MARKET_REACH; at.x <= hero.x + MARKET_REACH; at.x++)
            wares += view_cell(view, at).seen == SEEN_NOW && choice_price(view, at) > 0;
    return wares * FINDS_ROW_HEIGHT;
}
