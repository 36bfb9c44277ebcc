#include "ui/scene/camera.h"

#include "base/number.h"

/* In art pixels: how far past the level's edge the camera goes. */
enum { MARGIN = 2 * TILE };
enum { LEAST_SHRUNK_CELL = 8 };

/* Along one side, the spot that comes first on the stage. */
static int first_spot(int focus, int level_length, int stage_length) {
    if (level_length <= stage_length)
        return (level_length - stage_length) / 2;
    return clamp(focus + (TILE - stage_length) / 2, -MARGIN, level_length + MARGIN - stage_length);
}

/* The origin is a whole number of art pixels from the area's corner, so that the canvas fits it. */
Camera camera_follow(const View *view, Rect area, Rect stage, int zoom, Point focus) {
    int left = first_spot(focus.x, view->width * TILE, stage.width / zoom);
    int top = first_spot(focus.y, view->height * TILE, stage.height / zoom);
    return (Camera){.lens = LENS_SPRITES,
                    .area = area,
                    .origin = {area.x + ((stage.x - area.x) / zoom - left) * zoom,
                               area.y + ((stage.y - area.y) / zoom - top) * zoom},
                    .cell_size = TILE * zoom,
                    .stride = 1};
}

Camera camera_fit(const View *view, Rect area, Rect stage, int most_zoom) {
    int columns = max_of(view->width, 1);
    int rows = max_of(view->height, 1);
    int width = max_of(stage.width, 1);
    int height = max_of(stage.height, 1);
    int cell_size = min_of(width / columns, height / rows);
    if (cell_size >= TILE)
        return camera_follow(view, area, stage, min_of(cell_size / TILE, most_zoom), (Point){0});

    Camera camera = {.lens = cell_size >= LEAST_SHRUNK_CELL ? LENS_SHRUNK : LENS_OVERVIEW,
                     .area = area,
                     .cell_size = max_of(cell_size, 1),
                     .stride = max_of((columns + width - 1) / width, (rows + height - 1) / height)};
    camera.origin = (Point){stage.x + (width - columns * camera.cell_size / camera.stride) / 2,
                            stage.y + (height - rows * camera.cell_size / camera.stride) / 2};
    return camera;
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
