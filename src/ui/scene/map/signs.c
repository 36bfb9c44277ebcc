#include "ui/scene/map/signs.h"

#include "ui/scene/choices.h"

static void label_price(const Picture *picture, Point cell) {
    int price = choice_price(picture->view, cell);
    Point pixel;
    if (price == 0 || !picture_label_pixel(picture, spot_within(cell, TILE - 5, TILE), &pixel))
        return;
    char text[16];
    text_format(text, sizeof text, "%d", price);
    bool affordable = price <= picture->view->hero.gold;
    typeset_tag(picture->painter, pixel, text, affordable ? COLOUR_WARNING : COLOUR_MUTED,
                picture_label_scale(picture), affordable);
    if (affordable)
        picture_label_icon(picture, ART_GOLD, spot_within(cell, 1, TILE),
                           picture_label_scale(picture));
}

static void label_way(const Picture *picture, const Way *way) {
    int scale = camera_zoom(&picture->camera);
    Point pixel;
    if (fighter_stands_at(picture->view, way->at) ||
        !picture_label_pixel(picture, spot_within(way->at, TILE / 2, TILE / 4), &pixel))
        return;
    picture_label_plate(
        picture, rect_centred((Rect){pixel.x, pixel.y, 0, 0}, ICON_SIZE * scale, ICON_SIZE * scale),
        COLOUR_ACCENT);
    painter_badge(picture->painter, artwork_way(picture->artwork, way), pixel, scale);
}

void signs_label(const Picture *picture) {
    Rect cells = picture_cells(picture);
    for (int y = cells.y; y < cells.y + cells.height; y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            label_price(picture, (Point){x, y});
    for (int i = 0; i < picture->view->ways.count; i++)
        label_way(picture, &picture->view->ways.items[i]);
}
