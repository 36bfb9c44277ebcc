#include "ui/scene/map/signs.h"

#include "ui/scene/choices.h"

/* In a row of stalls there is no room for the coin. */
static bool stands_alone(const View *view, Point cell) {
    for (int i = 0; i < 9; i++)
        if (!point_equal(cell_near(cell, i), cell) && choice_price(view, cell_near(cell, i)) > 0)
            return false;
    return true;
}

/* On the wall behind a stall, if there is one, where it hides no ware. */
static Point stall_price_spot(const View *view, Point cell) {
    Point middle = spot_within(cell, TILE / 2, TILE / 2);
    for (Direction side = 0; side < DIRECTION_COUNT; side++)
        if (terrain_is_stone(view_cell(view, point_step(cell, side)).terrain))
            return point_ahead(middle, side, side == SOUTH ? TILE - 4 : TILE);
    return spot_within(cell, TILE / 2, TILE);
}

static void label_price(const Picture *picture, Point cell) {
    int price = choice_price(picture->view, cell);
    if (price == 0)
        return;
    bool has_coin = stands_alone(picture->view, cell);
    Point spot =
        has_coin ? spot_within(cell, TILE - 5, TILE) : stall_price_spot(picture->view, cell);
    Point pixel;
    if (!picture_label_pixel(picture, spot, &pixel))
        return;
    char text[16];
    text_format(text, sizeof text, "%d", price);
    bool affordable = price <= picture->view->hero.gold;
    typeset_tag(picture->painter, pixel, text, affordable ? COLOUR_WARNING : COLOUR_MUTED,
                picture_label_scale(picture), affordable);
    if (has_coin)
        picture_label_icon(picture, ART_GOLD, spot_within(cell, 2, TILE),
                           picture_label_scale(picture));
}

/* The icon stands in the dark of a stairwell. The word waits until it can hide no fight. */
static void label_way(const Picture *picture, const Way *way) {
    const View *view = picture->view;
    Point pixel;
    if (!way->climbs && !fighter_stands_at(view, way->at) &&
        picture_label_pixel(picture, spot_within(way->at, TILE - 5, 4), &pixel))
        painter_badge(picture->painter, artwork_way(picture->artwork, way), pixel,
                      camera_zoom(&picture->camera));
    bool hero_below = view->hero.at.y == way->at.y + 1 && abs(view->hero.at.x - way->at.x) <= 1;
    if (view->monsters.count == 0 &&
        picture_label_pixel(picture, spot_within(way->at, TILE / 2, hero_below ? -5 : TILE + 3),
                            &pixel))
        typeset_tag(picture->painter, pixel, choice_way_name(way), COLOUR_ACCENT,
                    picture_label_scale(picture), false);
}

void signs_label(const Picture *picture) {
    Rect cells = picture_cells(picture);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            label_price(picture, (Point){x, y});
    for (int i = 0; i < picture->view->ways.count; i++)
        label_way(picture, &picture->view->ways.items[i]);
}
