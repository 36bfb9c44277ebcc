#include "ui/screens/editor/overlay.h"

#include "base/number.h"

enum { GRID_OPACITY = 22, SELECTION_OPACITY = 90, LEAST_NUMBERED_CELL = 24 };

static Rect cells_in_sight(const Camera *camera, const View *view) {
    Point first = camera_cell_at(camera, rect_corner(camera->area));
    Point last = camera_cell_at(
        camera, (Point){camera->area.x + camera->area.width, camera->area.y + camera->area.height});
    first = (Point){max_of(first.x, 0), max_of(first.y, 0)};
    return (Rect){first.x, first.y, min_of(last.x + 1, view->width) - first.x,
                  min_of(last.y + 1, view->height) - first.y};
}

static Rect pixels_of(const Camera *camera, Rect cells) {
    Point from = camera_pixel(camera, spot_of(rect_corner(cells)));
    Point to =
        camera_pixel(camera, spot_of((Point){cells.x + cells.width, cells.y + cells.height}));
    return (Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

static void wash_rim(Painter *painter, Rect pixels, int thickness, Colour colour, int opacity) {
    Rgb rgb = painter_rgb(painter, colour);
    painter_wash_pixels(painter, rect_cut_top(&pixels, thickness), rgb, opacity);
    painter_wash_pixels(painter, rect_cut_bottom(&pixels, thickness), rgb, opacity);
    painter_wash_pixels(painter, rect_cut_left(&pixels, thickness), rgb, opacity);
    painter_wash_pixels(painter, rect_cut_right(&pixels, thickness), rgb, opacity);
}

static void draw_grid(const Picture *picture, Rect cells) {
    Rect all = pixels_of(&picture->camera, cells);
    int size = picture->camera.cell_size, line = max_of(1, painter_scale(picture->painter) / 2);
    for (int x = 1; x < cells.width; x++)
        painter_wash_pixels(picture->painter, (Rect){all.x + x * size, all.y, line, all.height},
                            RGB_WHITE, GRID_OPACITY);
    for (int y = 1; y < cells.height; y++)
        painter_wash_pixels(picture->painter, (Rect){all.x, all.y + y * size, all.width, line},
                            RGB_WHITE, GRID_OPACITY);
}

static Rect square_round(Point pixel, int reach) {
    return rect_inset((Rect){pixel.x, pixel.y, 0, 0}, -reach);
}

static Point middle_of(const Picture *picture, Point cell) {
    return rect_centre(camera_cell_area(&picture->camera, cell));
}

static void draw_dot(const Picture *picture, Point pixel, int reach) {
    Painter *painter = picture->painter;
    Rect dot = square_round(pixel, reach);
    painter_wash_pixels(painter, rect_inset(dot, -max_of(1, camera_zoom(&picture->camera) / 2)),
                        painter_rgb(painter, COLOUR_BACKDROP), SDL_ALPHA_OPAQUE);
    painter_wash_pixels(painter, dot, painter_rgb(painter, COLOUR_GOOD), SDL_ALPHA_OPAQUE);
}

/* A dot on each cell of the round, and a smaller one between two; but none over its first move. */
static void draw_patrol(const Picture *picture, const ViewMonster *monster) {
    Point cells[ROUND_MAX_CELLS];
    int count = view_patrol_round(picture->view, monster, cells);
    int size = camera_zoom(&picture->camera);
    for (int i = 0; i < count; i++) {
        Point before = i > 0 ? cells[i - 1] : monster->at;
        Point from = middle_of(picture, before), to = middle_of(picture, cells[i]);
        bool is_free = !fighter_stands_at(picture->view, cells[i]);
        if (is_free && !intent_marks(&monster->intent, cells[i]))
            draw_dot(picture, to, size);
        if (is_free && !fighter_stands_at(picture->view, before))
            draw_dot(picture, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2}, (size + 1) / 2);
    }
}

static void label_heights(const Picture *picture, const Chart *chart, Rect cells) {
    static const Colour colours[HIGHEST_GROUND + 1] = {COLOUR_GOOD, COLOUR_WARNING, COLOUR_MUTED};
    for (int i = 0; i < cells.width * cells.height; i++) {
        Point at = {cells.x + i % cells.width, cells.y + i / cells.width};
        const Square *square = chart_square(chart, at);
        Point pixel;
        if (!terrain_is_stone(square->meaning.ground) &&
            picture_label_pixel(picture, spot_within(at, TILE / 4, TILE / 4), &pixel))
            typeset_label(picture->painter, pixel, (char[]){(char)('0' + square->height), '\0'},
                          colours[square->height], picture_label_scale(picture));
    }
}

static void draw_selection(const Picture *picture, const ViewportMarks *marks) {
    Painter *painter = picture->painter;
    Rect pixels = pixels_of(&picture->camera, marks->selection);
    if (marks->hollow && marks->selection.width > 2 && marks->selection.height > 2)
        wash_rim(painter, pixels, picture->camera.cell_size, COLOUR_WARNING, SELECTION_OPACITY);
    else
        painter_wash_pixels(painter, pixels, painter_rgb(painter, COLOUR_WARNING),
                            SELECTION_OPACITY);
    wash_rim(painter, pixels, painter_scale(painter), COLOUR_WARNING, SDL_ALPHA_OPAQUE);
}

static void draw_in_hand(const Picture *picture, const ViewportMarks *marks) {
    int scale = max_of(1, camera_zoom(&picture->camera) / 2);
    Point pixel;
    if (marks->in_hand.width == 0 ||
        !picture_label_pixel(picture, spot_within(marks->cursor, TILE + 2, -2), &pixel))
        return;
    Rect plate = square_round(pixel, (TILE / 2 + 1) * scale);
    painter_wash_pixels(picture->painter, plate, painter_rgb(picture->painter, COLOUR_PANEL),
                        SDL_ALPHA_OPAQUE);
    wash_rim(picture->painter, plate, scale, COLOUR_ACCENT, SDL_ALPHA_OPAQUE);
    painter_badge(picture->painter, marks->in_hand, pixel, scale);
}

void overlay_draw(const Picture *picture, const ViewMonsters *monsters,
                  const ViewportMarks *marks) {
    const View *view = picture->view;
    int scale = painter_scale(picture->painter);
    Rect cells = cells_in_sight(&picture->camera, view);
    Rect whole = pixels_of(&picture->camera, (Rect){0, 0, view->width, view->height});
    wash_rim(picture->painter, rect_inset(whole, -scale), scale, COLOUR_RAISED, SDL_ALPHA_OPAQUE);
    if (picture->camera.lens == LENS_SPRITES) {
        draw_grid(picture, cells);
        for (int i = 0; i < monsters->count; i++)
            if (!point_equal(monsters->items[i].at, marks->cursor) &&
                rect_contains(rect_inset(cells, -ROUND_MAX_CELLS / 2), monsters->items[i].at))
                draw_patrol(picture, &monsters->items[i]);
    }
    if (marks->heights && picture->camera.cell_size >= LEAST_NUMBERED_CELL)
        label_heights(picture, marks->heights, cells);
    if (marks->selection.width > 0)
        draw_selection(picture, marks);
    draw_in_hand(picture, marks);
}
