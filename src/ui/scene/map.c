#include "ui/scene/map.h"

#include "ui/scene/effects.h"
#include "ui/scene/figures.h"
#include "ui/scene/guides.h"
#include "ui/scene/light.h"
#include "ui/scene/overview.h"
#include "ui/scene/threats.h"

static void compose(const Frame *frame) {
    light_draw_ground(frame);
    figures_draw_items(frame);
    threats_draw_intents(frame);
    guides_draw_under(frame);
    figures_draw_creatures(frame);

    effects_draw(frame);
    guides_draw_over(frame);
    int darkness = motion_darkness(frame->motion, frame->move_time);
    if (darkness > 0)
        canvas_wash(frame->canvas, (Rect){0, 0, frame->canvas->width, frame->canvas->height},
                    painter_rgb(frame->painter, COLOUR_BACKDROP), darkness);
}

static void draw_sprites(Frame frame) {
    const Camera *camera = &frame.camera;
    int zoom = camera_zoom(camera);
    canvas_resize(frame.canvas, (camera->area.width + zoom - 1) / zoom,
                  (camera->area.height + zoom - 1) / zoom);
    frame.corner = (Point){(camera->area.x - camera->origin.x) / zoom,
                           (camera->area.y - camera->origin.y) / zoom};
    compose(&frame);
    figures_draw_beyond_edge(&frame);
    canvas_show(frame.canvas, frame.painter, rect_corner(camera->area), zoom);
    if (zoom == 1)
        overview_mark(&frame, frame.view->hero.at, COLOUR_TEXT);
    figures_label_prices(&frame);
    threats_label(&frame);
    figures_label_facing(&frame);
    guides_label(&frame);
    effects_label(&frame);
}

/* A row of cells at a time, so that the level is never in memory at its full size. */
static void draw_shrunk(const Frame *frame) {
    const View *view = frame->view;
    int size = frame->camera.cell_size;
    canvas_resize(frame->canvas, view->width * size, view->height * size);
    Canvas strip = {0};
    canvas_resize(&strip, view->width * TILE, TILE);
    Frame row = *frame;
    row.canvas = &strip;
    for (int y = 0; y < view->height; y++) {
        row.corner = spot_of((Point){0, y});
        compose(&row);
        canvas_shrink(frame->canvas, (Rect){0, y * size, view->width * size, size}, &strip);
    }
    canvas_free(&strip);
    canvas_show(frame->canvas, frame->painter, frame->camera.origin, 1);
}

void map_draw(const Frame *frame) {
    const Camera *camera = &frame->camera;
    if (camera->lens == LENS_SPRITES) {
        draw_sprites(*frame);
        return;
    }
    painter_wash_pixels(frame->painter, camera->area, painter_rgb(frame->painter, COLOUR_BACKDROP),
                        SDL_ALPHA_OPAQUE);
    if (camera->lens == LENS_SHRUNK) {
        draw_shrunk(frame);
        overview_mark(frame, frame->view->hero.at, COLOUR_TEXT);
    } else {
        overview_draw(frame, (Rect){0, 0, frame->view->width, frame->view->height});
    }
    if (frame->options->has_cursor)
        overview_mark(frame, frame->options->cursor, COLOUR_WARNING);
}
