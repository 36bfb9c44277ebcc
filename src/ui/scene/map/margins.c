#include "ui/scene/map/margins.h"

#include "base/number.h"

/* In pixels of the font, with the outline or the frame. */
enum { LETTER_WIDTH = 6, TEXT_HEIGHT = 9, TAG_HEIGHT = 11, TRIM = 2 };
/* In art pixels: how far a label reaches into its cell. The rest of it hangs outside. */
enum { SIDE_DEPTH = 4, HEAD_DEPTH = 3, FOOT_DEPTH = 5, MIDWAY_DEPTH = 2 };
enum { CORNER_OVERHANG = 1, FOOT_DROP = 4 };
/* A pixel of a face is worth so many of a label. */
enum { FACE_WORTH = 8 };

/* Which side of the cell, along each axis. */
static const Point sides[PLACE_COUNT] = {
    [PLACE_HEAD] = {0, -1}, [PLACE_HEAD_LEFT] = {-1, -1}, [PLACE_HEAD_RIGHT] = {1, -1},
    [PLACE_FOOT] = {0, 1},  [PLACE_FOOT_LEFT] = {-1, 1},  [PLACE_FOOT_RIGHT] = {1, 1},
    [PLACE_LEFT] = {-1, 0}, [PLACE_RIGHT] = {1, 0},
};

void margins_free(Margins *margins) {
    ARRAY_FREE(margins->faces);
    ARRAY_FREE(margins->labels);
    ARRAY_FREE(margins->low_cells);
}

static int to_pixels(const Picture *picture, int art_pixels) {
    return art_pixels * picture->camera.cell_size / TILE;
}

void margins_keep_clear(const Picture *picture, Rect face) {
    Point corner = camera_pixel(&picture->camera, rect_corner(face));
    Rect area = {corner.x, corner.y, to_pixels(picture, face.width),
                 to_pixels(picture, face.height)};
    if (rect_overlaps(area, picture->camera.area))
        ARRAY_PUSH(picture->margins->faces, area);
}

void margins_lower_foot(const Picture *picture, Point cell) {
    ARRAY_PUSH(picture->margins->low_cells, cell);
}

static Rect tile_of(const Picture *picture, Point cell) {
    Rect tile = camera_cell_area(&picture->camera, cell);
    for (int i = 0; i < picture->margins->low_cells.count; i++)
        if (point_equal(picture->margins->low_cells.items[i], cell))
            tile.height += to_pixels(picture, FOOT_DROP);
    return tile;
}

/* A label that is too large to go beside a face goes above or below it. */
static Rect area_at(const Picture *picture, Point cell, Place place, Point size) {
    Rect tile = tile_of(picture, cell);
    Rect area = rect_centred(tile, size.x, size.y);
    Point side = sides[place];
    int across = min_of(size.x, to_pixels(picture, SIDE_DEPTH));
    bool fits_beside = side.x != 0 && size.x <= 2 * across;
    if (side.y != 0 && !fits_beside)
        across = size.x - to_pixels(picture, CORNER_OVERHANG);
    int depth = side.y < 0 && !fits_beside ? HEAD_DEPTH : FOOT_DEPTH;
    int down = min_of(size.y, to_pixels(picture, side.x == 0 ? MIDWAY_DEPTH : depth));
    if (side.x != 0)
        area.x = side.x < 0 ? tile.x + across - size.x : tile.x + tile.width - across;
    if (side.y != 0)
        area.y = side.y < 0 ? tile.y + down - size.y : tile.y + tile.height - down;
    return area;
}

static int shared_area(Rect a, Rect b) {
    int width = min_of(a.x + a.width, b.x + b.width) - max_of(a.x, b.x);
    int height = min_of(a.y + a.height, b.y + b.height) - max_of(a.y, b.y);
    return max_of(width, 0) * max_of(height, 0);
}

/* Two labels may share their outlines. */
static int cost_of(const Picture *picture, Rect area) {
    const Margins *margins = picture->margins;
    Rect inside = rect_inset(area, picture_label_scale(picture));
    int cost = 0;
    for (int i = 0; i < margins->faces.count; i++)
        cost += FACE_WORTH * shared_area(area, margins->faces.items[i]);
    for (int i = 0; i < margins->labels.count; i++)
        cost += shared_area(inside, margins->labels.items[i]);
    return cost;
}

static Rect cheapest_area(const Picture *picture, Wish wish, int width, int height) {
    int scale = picture_label_scale(picture);
    Rect best = {0};
    int least = INT32_MAX;
    for (int i = 0; i < MOST_PLACES && wish.places[i] != PLACE_NONE && least > 0; i++) {
        Rect area =
            area_at(picture, wish.cell, wish.places[i], (Point){width * scale, height * scale});
        int cost = cost_of(picture, area);
        if (cost < least) {
            least = cost;
            best = area;
        }
    }
    return best;
}

bool margins_have_room(const Picture *picture, Wish wish, int width, int height) {
    return cost_of(picture, cheapest_area(picture, wish, width, height)) == 0;
}

bool margins_claim(const Picture *picture, Wish wish, int width, int height, Point *pixel) {
    if (!picture_label_pixel(picture, spot_within(wish.cell, TILE / 2, TILE / 2), pixel))
        return false;
    Rect area = cheapest_area(picture, wish, width, height);
    ARRAY_PUSH(picture->margins->labels, rect_inset(area, picture_label_scale(picture)));
    *pixel = (Point){area.x + area.width / 2 + to_pixels(picture, wish.drift.x),
                     area.y + area.height / 2 + to_pixels(picture, wish.drift.y)};
    return true;
}

void margins_badge(const Picture *picture, Wish wish, Sprite badge) {
    Point pixel;
    if (badge.frames > 0 && margins_claim(picture, wish, badge.width, badge.height, &pixel))
        painter_badge(picture->painter, badge, pixel, picture_label_scale(picture));
}

static int width_of(const char *text) {
    return (int)SDL_utf8strlen(text) * LETTER_WIDTH + TRIM;
}

void margins_text(const Picture *picture, Wish wish, const char *text, Colour colour) {
    Point pixel;
    if (margins_claim(picture, wish, width_of(text), TEXT_HEIGHT, &pixel))
        typeset_label(picture->painter, pixel, text, colour, picture_label_scale(picture));
}

void margins_loss(const Picture *picture, Wish wish, int loss, bool is_heros) {
    char text[16];
    text_format(text, sizeof text, "-%d", loss);
    Point pixel;
    if (loss > 0 && margins_claim(picture, wish, width_of(text), TAG_HEIGHT, &pixel))
        typeset_tag(picture->painter, pixel, text, is_heros ? COLOUR_DANGER : COLOUR_WARNING,
                    picture_label_scale(picture), is_heros);
}
