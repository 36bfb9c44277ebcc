#include "ui/scene/framing.h"

#include "base/number.h"

/* The default zoom shows about this many art pixels, panels included. */
enum { USUAL_WIDTH = 426, USUAL_HEIGHT = 240, LEAST_USUAL_ZOOM = 2 };
/* In steps: those farther off do not draw the camera. */
enum { COMPANY_REACH = 8 };

static Rect company_of(const View *view) {
    Rect company = {0, 0, 1, 1};
    Point hero = view->hero.at;
    for (int i = 0; i < view->monsters.count; i++) {
        Point at = view->monsters.items[i].at;
        if (point_distance(hero, at) <= COMPANY_REACH && view_cell(view, at).seen == SEEN_NOW)
            company = cells_with(company, (Point){at.x - hero.x, at.y - hero.y});
    }
    return company;
}

static bool is_same(Rect a, Rect b) {
    return rect_encloses(a, b) && rect_encloses(b, a);
}

Framing framing_of(const View *view) {
    Rect known = camera_known_cells(view);
    Rect company = company_of(view);
    return (Framing){known, known, company, company};
}

bool framing_step(Framing *framing, const View *view, bool leans) {
    if (view->new_floor) {
        *framing = framing_of(view);
        return false;
    }
    Rect known = framing->known;
    for (int i = 0; i < view->changed.count; i++)
        if (view_cell(view, view->changed.items[i]).terrain != TERRAIN_ROCK)
            known = cells_with(known, view->changed.items[i]);
    Rect company = leans ? company_of(view) : framing->company;
    if (rect_encloses(framing->known, known) && is_same(company, framing->company))
        return false;
    *framing = (Framing){known, framing->known, company, framing->company};
    return true;
}

bool framing_has_changed(const Framing *framing) {
    return !is_same(framing->before, framing->known) ||
           !is_same(framing->company_before, framing->company);
}

void framing_settle(Framing *framing) {
    framing->before = framing->known;
    framing->company_before = framing->company;
}

/* Cavern's lantern shows so little that it is seen from closer, and so is the tutorial. A
 * puzzle is seen as close as fits its stage, unless it is far too large. */
static int suitable_zoom(const Picture *picture, Rect stage) {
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

/* Unless the player chooses otherwise, a cell is no smaller than a finger. */
int framing_zoom(const Picture *picture, Rect stage) {
    if (picture->options->zoom > 0)
        return min_of(picture->options->zoom, SCENE_MAX_ZOOM);
    int finger = painter_target(picture->painter) * painter_scale(picture->painter);
    return clamp((finger + TILE - 1) / TILE, suitable_zoom(picture, stage), SCENE_MAX_ZOOM);
}

bool framing_shows_all(const Picture *picture) {
    return picture->options->whole_level || picture->view->revealed;
}

/* Along one side, in spots: how far to move a board so that a phone wastes no room on what lies
 * beyond its walls. `start` is where it begins on the stage. */
static int shift_for_board(int start, int board, int stage) {
    if (board - 2 * TILE <= stage)
        return (stage - board) / 2 - start;
    return clamp(start, stage - board + TILE / 2, -TILE / 2) - start;
}

static Camera keep_to_board(Camera camera, const View *view, Rect stage, int zoom) {
    camera.origin.x += zoom * shift_for_board((camera.origin.x - stage.x) / zoom,
                                              view->width * TILE, stage.width / zoom);
    camera.origin.y += zoom * shift_for_board((camera.origin.y - stage.y) / zoom,
                                              view->height * TILE, stage.height / zoom);
    return camera;
}

/* Along one side, in spots: the least move that brings the company onto the stage, or else puts
 * it in the middle. The hero, who is `hero` from the stage's start, keeps two cells either side. */
static int shift_for_company(int hero, int first_cell, int cells, int stage) {
    enum { CLEAR = 2 * TILE, SPARE = TILE / 4 };
    int least = SPARE - hero - first_cell * TILE;
    int most = stage - SPARE - hero - (first_cell + cells) * TILE;
    int shift = least <= most ? clamp(0, least, most) : (least + most) / 2;
    return clamp(shift, min_of(CLEAR - hero, 0), max_of(stage - CLEAR - TILE - hero, 0));
}

static Camera lean_toward(Camera camera, Rect company, Point hero_spot, Rect stage, int zoom) {
    Point hero = camera_pixel(&camera, hero_spot);
    camera.origin.x += zoom * shift_for_company((hero.x - stage.x) / zoom, company.x, company.width,
                                                stage.width / zoom);
    camera.origin.y += zoom * shift_for_company((hero.y - stage.y) / zoom, company.y,
                                                company.height, stage.height / zoom);
    return camera;
}

/* With a cell to spare at each end. */
static bool fits(int cells, int pixels, int zoom) {
    return (cells + 2) * TILE * zoom <= pixels;
}

/* Across and down are settled apart. */
static Camera follow(const Picture *picture, Rect known, Rect company, Rect area, Rect stage,
                     int zoom) {
    const View *view = picture->view;
    bool looks = picture->options->has_cursor && picture->options->looking &&
                 !picture->options->camera_stays;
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
    if (!scene_is_handheld(picture->painter))
        return camera;
    if (!looks)
        camera = lean_toward(camera, company, focus, stage, zoom);
    return view_is_puzzle(view) ? keep_to_board(camera, view, stage, zoom) : camera;
}

Camera framing_camera(const Framing *framing, const Picture *picture, Rect area, Rect stage,
                      int pan_time) {
    int zoom = framing_zoom(picture, stage);
    if (framing_shows_all(picture))
        return camera_frame(framing->known, area, stage, zoom);
    Camera camera = follow(picture, framing->known, framing->company, area, stage, zoom);
    Point start =
        follow(picture, framing->before, framing->company_before, area, stage, zoom).origin;
    int left = picture->options->reduced_motion ? 0 : max_of(PAN_MS - pan_time, 0) * 256 / PAN_MS;
    Point lag = {(start.x - camera.origin.x) / zoom, (start.y - camera.origin.y) / zoom};
    lag = point_between((Point){0}, lag, left * left / 256);
    Point shake = motion_shake(picture->motion, picture->move_time);
    camera.origin.x += (lag.x + shake.x) * zoom;
    camera.origin.y += (lag.y + shake.y) * zoom;
    return camera;
}
