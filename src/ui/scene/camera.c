#include "ui/scene/camera.h"

#include "base/number.h"

/* In art pixels: how far past the level's edge the camera goes. */
enum { MARGIN = 2 * TILE };
/* In pixels. */
enum { LEAST_SHRUNK_CELL = 8, LEAST_STRETCHED_CELL = TILE + 3 };

Rect cells_with(Rect cells, Point cell) {
    int left = min_of(cells.x, cell.x);
    int top = min_of(cells.y, cell.y);
    return (Rect){left, top, max_of(cells.x + cells.width, cell.x + 1) - left,
                  max_of(cells.y + cells.height, cell.y + 1) - top};
}

Rect camera_known_cells(const View *view) {
    Rect known = {view->hero.at.x, view->hero.at.y, 1, 1};
    for (Point at = {0, 0}; at.y < view->height; at.y++)
        for (at.x = 0; at.x < view->width; at.x++)
            if (view->cells[view_index(view, at)].terrain != TERRAIN_ROCK)
                known = cells_with(known, at);
    return known;
}

/* Along one side, the spot that comes first on the stage. */
static int first_spot(int focus, int level_length, int stage_length) {
    if (level_length <= stage_length)
        return (level_length - stage_length) / 2;
    return clamp(focus + (TILE - stage_length) / 2, -MARGIN, level_length + MARGIN - stage_length);
}

/* The origin is a whole number of art pixels from the area's corner, so that the canvas fits it. */
static Camera zoom_on(Rect area, Rect stage, int zoom, Point first) {
    return (Camera){.lens = LENS_SPRITES,
                    .area = area,
                    .origin = {area.x + ((stage.x - area.x) / zoom - first.x) * zoom,
                               area.y + ((stage.y - area.y) / zoom - first.y) * zoom},
                    .cell_size = TILE * zoom,
                    .stride = 1};
}

Camera camera_follow(const View *view, Rect area, Rect stage, int zoom, Point focus) {
    return zoom_on(area, stage, zoom,
                   (Point){first_spot(focus.x, view->width * TILE, stage.width / zoom),
                           first_spot(focus.y, view->height * TILE, stage.height / zoom)});
}

Camera camera_centre(Rect cells, Rect area, Rect stage, int zoom) {
    return zoom_on(area, stage, zoom,
                   (Point){cells.x * TILE + (cells.width * TILE - stage.width / zoom) / 2,
                           cells.y * TILE + (cells.height * TILE - stage.height / zoom) / 2});
}

static Lens lens_for(int cell_size) {
    if (cell_size > TILE)
        return LENS_STRETCHED;
    return cell_size >= LEAST_SHRUNK_CELL ? LENS_SHRUNK : LENS_OVERVIEW;
}

static Camera fit_cells(Rect cells, Rect area, Rect stage, int most_zoom, bool may_stretch) {
    int columns = max_of(cells.width, 1);
    int rows = max_of(cells.height, 1);
    int width = max_of(stage.width, 1);
    int height = max_of(stage.height, 1);
    int size = min_of(min_of(width / columns, height / rows), most_zoom * TILE);
    int zoom = size / TILE;
    if (zoom > 1 || (zoom == 1 && !(may_stretch && size >= LEAST_STRETCHED_CELL)))
        return camera_centre(cells, area, stage, zoom);

    Camera camera = {.lens = lens_for(size),
                     .area = area,
                     .cell_size = max_of(size, 1),
                     .stride = max_of((columns + width - 1) / width, (rows + height - 1) / height)};
    Point corner = camera_pixel(&camera, spot_of((Point){cells.x, cells.y}));
    camera.origin =
        (Point){stage.x - corner.x + (width - columns * camera.cell_size / camera.stride) / 2,
                stage.y - corner.y + (height - rows * camera.cell_size / camera.stride) / 2};
    return camera;
}

Camera camera_fit(const View *view, Rect area, Rect stage, int most_zoom) {
    return fit_cells((Rect){0, 0, view->width, view->height}, area, stage, most_zoom, false);
}

/* With a cell to spare all round, for the rock that stands as a wall. */
Camera camera_frame(Rect cells, Rect area, Rect stage, int most_zoom) {
    return fit_cells((Rect){cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2}, area,
                     stage, most_zoom, true);
}

Rect camera_cells(const Camera *camera) {
    Rect area = camera->area;
    Point first = camera_cell_at(camera, (Point){area.x, area.y});
    Point last = camera_cell_at(camera, (Point){area.x + area.width - 1, area.y + area.height - 1});
    return (Rect){first.x, first.y, last.x - first.x + camera->stride,
                  last.y - first.y + camera->stride};
}

Point camera_pixel(const Camera *camera, Point spot) {
    int spots = TILE * camera->stride;
    return (Point){camera->origin.x + floor_divide(spot.x * camera->cell_size, spots),
                   camera->origin.y + floor_divide(spot.y * camera->cell_size, spots)};
}

Rect camera_cell_area(const Camera *camera, Point cell) {
    Point corner = camera_pixel(camera, spot_of(cell));
    return (Rect){corner.x, corner.y, camera->cell_size, camera->cell_size};
}

Point camera_cell_at(const Camera *camera, Point pixel) {
    return (Point){floor_divide(pixel.x - camera->origin.x, camera->cell_size) * camera->stride,
                   floor_divide(pixel.y - camera->origin.y, camera->cell_size) * camera->stride};
}
