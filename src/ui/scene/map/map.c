#include "ui/scene/map/map.h"

#include "ui/scene/map/figures.h"
#include "ui/scene/map/flourishes.h"
#include "ui/scene/map/guides.h"
#include "ui/scene/map/light.h"
#include "ui/scene/map/outcome.h"
#include "ui/scene/map/signs.h"
#include "ui/scene/map/terraces.h"
#include "ui/scene/map/threats.h"
#include "ui/scene/panels/overview.h"

static void compose(const Picture *picture) {
    const Preview *preview = picture->options->preview;
    light_draw_ground(picture);
    terraces_mark_change(picture, preview ? preview->upshot.next_water : picture->view->next_water);
    figures_draw_items(picture);
    threats_draw_intents(picture);
    guides_draw_under(picture);
    outcome_draw(picture);
    figures_draw_creatures(picture);

    flourishes_draw(picture);
    guides_draw_over(picture);
    int darkness = motion_darkness(picture->motion, picture->move_time);
    if (darkness > 0)
        canvas_wash(picture->canvas, (Rect){0, 0, picture->canvas->width, picture->canvas->height},
                    painter_rgb(picture->painter, COLOUR_BACKDROP), darkness);
}

static void draw_sprites(Picture picture) {
    const Camera *camera = &picture.camera;
    int zoom = camera_zoom(camera);
    canvas_resize(picture.canvas, (camera->area.width + zoom - 1) / zoom,
                  (camera->area.height + zoom - 1) / zoom);
    picture.corner = (Point){(camera->area.x - camera->origin.x) / zoom,
                             (camera->area.y - camera->origin.y) / zoom};
    compose(&picture);
    figures_draw_beyond_edge(&picture);
    canvas_show(picture.canvas, picture.painter, rect_corner(camera->area), zoom);
    if (zoom == 1)
        overview_mark(&picture, picture.view->hero.at, COLOUR_TEXT);
    signs_label(&picture);
    threats_label(&picture);
    figures_label_facing(&picture);
    outcome_label(&picture);
    guides_label(&picture);
    flourishes_label(&picture);
}

/* A row of cells at a time, so that the level is never in memory at its full size. */
static void draw_shrunk(const Picture *picture) {
    const View *view = picture->view;
    int size = picture->camera.cell_size;
    canvas_resize(picture->canvas, view->width * size, view->height * size);
    Canvas strip = {0};
    canvas_resize(&strip, view->width * TILE, TILE);
    Picture row = *picture;
    row.canvas = &strip;
    for (int y = 0; y < view->height; y++) {
        row.corner = spot_of((Point){0, y});
        compose(&row);
        canvas_shrink(picture->canvas, (Rect){0, y * size, view->width * size, size}, &strip);
    }
    canvas_free(&strip);
    canvas_show(picture->canvas, picture->painter, picture->camera.origin, 1);
}

void map_draw(const Picture *picture) {
    const Camera *camera = &picture->camera;
    if (camera->lens == LENS_SPRITES) {
        draw_sprites(*picture);
        return;
    }
    painter_wash_pixels(picture->painter, camera->area,
                        painter_rgb(picture->painter, COLOUR_BACKDROP), SDL_ALPHA_OPAQUE);
    if (camera->lens == LENS_SHRUNK) {
        draw_shrunk(picture);
        overview_mark(picture, picture->view->hero.at, COLOUR_TEXT);
    } else {
        overview_draw(picture, (Rect){0, 0, picture->view->width, picture->view->height});
    }
    if (picture->options->has_cursor)
        overview_mark(picture, picture->options->cursor, COLOUR_WARNING);
}
