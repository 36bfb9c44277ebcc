#include "ui/screens/editor/viewport.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/scene/map/map.h"
#include "ui/screens/editor/overlay.h"

enum { AT_REST_MS = 1 << 24, MARGIN = 1, CURSOR_MARGIN = 3 * TILE / 2 };

struct Viewport {
    Artwork artwork;
    Canvas canvas;
    Motion motion;
    ViewMonsters shown;
    Point focus;  /* the spot in the middle */
    bool follows; /* the next picture must show the cursor */
    int zoom;     /* pixels to one of a sprite's; 0 for the whole map */

    /* As last drawn. */
    Camera camera;
    int whole_zoom, most_zoom;
};

Viewport *viewport_create(const Painter *painter) {
    Viewport *viewport = memory_zeroed(1, sizeof *viewport);
    artwork_find(&viewport->artwork, painter_sheet(painter));
    return viewport;
}

void viewport_destroy(Viewport *viewport) {
    canvas_free(&viewport->canvas);
    motion_free(&viewport->motion);
    ARRAY_FREE(viewport->shown);
    free(viewport);
}

const Artwork *viewport_artwork(const Viewport *viewport) {
    return &viewport->artwork;
}

void viewport_follow_cursor(Viewport *viewport) {
    viewport->follows = true;
}

const Camera *viewport_camera(const Viewport *viewport) {
    return &viewport->camera;
}

bool viewport_shows_whole_map(const Viewport *viewport) {
    return viewport->zoom == 0;
}

/* The focus at which the spot would lie on that pixel. */
static Point focus_for(const Camera *camera, int zoom, Point spot, Point pixel) {
    Point middle = rect_centre(camera->area);
    return (Point){spot.x + (middle.x - pixel.x) / zoom - TILE / 2,
                   spot.y + (middle.y - pixel.y) / zoom - TILE / 2};
}

static Point spot_at(const Camera *camera, Point pixel) {
    int spots = TILE * camera->stride;
    return (Point){(pixel.x - camera->origin.x) * spots / camera->cell_size,
                   (pixel.y - camera->origin.y) * spots / camera->cell_size};
}

static int kept_near(int focus, int spot, int room) {
    int reach = max_of(0, (room - TILE) / 2 - CURSOR_MARGIN);
    return clamp(focus, spot - reach, spot + reach);
}

static void aim_camera(Viewport *viewport, Rect area, int scale, const View *view, Point cursor) {
    bool is_first = viewport->camera.cell_size == 0;
    viewport->camera = camera_fit(view, area, rect_inset(area, MARGIN * scale), 2 * scale + 1);
    viewport->whole_zoom = camera_zoom(&viewport->camera);
    viewport->most_zoom = min_of(4 * scale + 1, SCENE_MAX_ZOOM);
    if (is_first && viewport->whole_zoom < scale) {
        viewport->zoom = max_of(scale, 2);
        viewport->focus = spot_of(cursor);
    }
    if (viewport->zoom > 0 && viewport->follows)
        viewport->focus =
            (Point){kept_near(viewport->focus.x, cursor.x * TILE, area.width / viewport->zoom),
                    kept_near(viewport->focus.y, cursor.y * TILE, area.height / viewport->zoom)};
    viewport->follows = false;
    if (viewport->zoom > 0)
        viewport->camera = camera_follow(view, area, area, viewport->zoom, viewport->focus);
}

/* In play, one that is off the screen would peep in at its edge. */
static void list_shown_monsters(Viewport *viewport, const View *view) {
    viewport->shown.count = 0;
    for (int i = 0; i < view->monsters.count; i++)
        if (rect_contains(viewport->camera.area,
                          viewport_cell_pixel(viewport, view->monsters.items[i].at)))
            ARRAY_PUSH(viewport->shown, view->monsters.items[i]);
}

void viewport_draw(Viewport *viewport, Painter *painter, Rect area, const View *view,
                   const ViewportMarks *marks) {
    aim_camera(viewport, painter_to_pixels(painter, area), painter_scale(painter), view,
               marks->cursor);
    list_shown_monsters(viewport, view);
    View shown = *view;
    shown.monsters = viewport->shown;
    motion_place(&viewport->motion, &shown);
    Picture picture = {.painter = painter,
                       .sheet = painter_sheet(painter),
                       .artwork = &viewport->artwork,
                       .view = &shown,
                       .options = &(SceneOptions){.has_cursor = true, .cursor = marks->cursor},
                       .motion = &viewport->motion,
                       .time = AT_REST_MS,
                       .move_time = AT_REST_MS,
                       .camera = viewport->camera,
                       .canvas = &viewport->canvas};
    map_draw(&picture);
    overlay_draw(&picture, &view->monsters, marks);
}

void viewport_zoom(Viewport *viewport, int step, Point pixel) {
    if (viewport->camera.cell_size == 0)
        return;
    int zoom = min_of((viewport->zoom > 0 ? viewport->zoom : viewport->whole_zoom) + step,
                      viewport->most_zoom);
    viewport->zoom = zoom > viewport->whole_zoom ? zoom : 0;
    if (viewport->zoom > 0)
        viewport->focus =
            focus_for(&viewport->camera, zoom, spot_at(&viewport->camera, pixel), pixel);
}

void viewport_pinch(Viewport *viewport, int notches, Point pixel) {
    int zoom = max_of(viewport->zoom, viewport->whole_zoom);
    viewport_zoom(viewport, notches * max_of(1, (zoom + 1) / 4), pixel);
}

void viewport_grasp(Viewport *viewport) {
    viewport_zoom(viewport, 0, rect_centre(viewport->camera.area));
}

void viewport_pan(Viewport *viewport, Point from_pixel, Point to_pixel) {
    if (viewport->zoom == 0 || viewport->camera.cell_size == 0)
        return;
    Point from = spot_at(&viewport->camera, from_pixel), to = spot_at(&viewport->camera, to_pixel);
    viewport->focus = (Point){viewport->focus.x + from.x - to.x, viewport->focus.y + from.y - to.y};
}

Point viewport_cell_pixel(const Viewport *viewport, Point cell) {
    return rect_centre(camera_cell_area(&viewport->camera, cell));
}
