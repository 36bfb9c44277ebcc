#include "ui/scene/framing.h"

#include "base/number.h"

/* The default zoom shows about this many art pixels, panels included. */
enum { USUAL_WIDTH = 426, USUAL_HEIGHT = 240, LEAST_USUAL_ZOOM = 2 };

Framing framing_of(const View *view) {
    Rect known = camera_known_cells(view);
    return (Framing){known, known};
}

bool framing_step(Framing *framing, const View *view) {
    if (view->new_floor) {
        *framing = framing_of(view);
        return false;
    }
    Rect known = framing->known;
    for (int i = 0; i < view->changed.count; i++)
        if (view_cell(view, view->changed.items[i]).terrain != TERRAIN_ROCK)
            known = cells_with(known, view->changed.items[i]);
    if (rect_encloses(framing->known, known))
        return false;
    *framing = (Framing){known, framing->known};
    return true;
}

/* Cavern's lantern shows so little that it is seen from closer, and so is the tutorial. A
 * puzzle is seen as close as fits its stage, unless it is far too large. */
int framing_zoom(const Picture *picture, Rect stage) {
    if (picture->options->zoom > 0)
        return min_of(picture->options->zoom, SCENE_MAX_ZOOM);
    Rect output = painter_to_pixels(picture->painter, painter_bounds(picture->painter));
    int usual =
        max_of(min_of(output.width / USUAL_WIDTH, output.height / USUAL_HEIGHT), LEAST_USUAL_ZOOM);
    int fitting = min_of(stage.width / (picture->view->width * TILE),
                         stage.height / (picture->view->height * TILE));
    if (view_is_puzzle(picture->view) && fitting >= max_of(usual * 2 / 3, 1))
        return min_of(min_of(fitting, usual * 5 / 3), SCENE_MAX_ZOOM);
    bool close = view_has(picture->view)->open_ground || view_prospectus(picture->view)->teaches;
    return min_of(close ? usual * 4 / 3 : usual, SCENE_MAX_ZOOM);
}

/* With a cell to spare at each end. */
static bool fits(int cells, int pixels, int zoom) {
    return (cells + 2) * TILE * zoom <= pixels;
}

/* Across and down are settled apart. */
static Camera follow(const Picture *picture, Rect known, Rect area, Rect stage, int zoom) {
    const View *view = picture->view;
    bool looks = picture->options->has_cursor && picture->options->looking;
    Point cell = looks ? picture->options->cursor : view->hero.at;
    Point focus =
        looks ? spot_of(cell) : motion_hero_spot(picture->motion, cell, picture->move_time);
    known = cells_with(known, cell);
    Camera camera = camera_follow(view, area, stage, zoom, focus);
    Camera centred = camera_centre(known, area, stage, zoom);
    if (fits(known.width, stage.width, zoom))
        camera.origin.x = centred.origin.x;
    if (fits(known.height, stage.height, zoom))
        camera.origin.y = centred.origin.y;
    return camera;
}

Camera framing_camera(const Framing *framing, const Picture *picture, Rect area, Rect stage,
                      int pan_time) {
    int zoom = framing_zoom(picture, stage);
    if (picture->options->whole_level || picture->view->revealed)
        return camera_frame(framing->known, area, stage, zoom);
    Camera camera = follow(picture, framing->known, area, stage, zoom);
    Point start = follow(picture, framing->before, area, stage, zoom).origin;
    int left = picture->options->reduced_motion ? 0 : max_of(PAN_MS - pan_time, 0) * 256 / PAN_MS;
    Point lag = {(start.x - camera.origin.x) / zoom, (start.y - camera.origin.y) / zoom};
    lag = point_between((Point){0}, lag, left * left / 256);
    Point shake = motion_shake(picture->motion, picture->move_time);
    camera.origin.x += (lag.x + shake.x) * zoom;
    camera.origin.y += (lag.y + shake.y) * zoom;
    return camera;
}
