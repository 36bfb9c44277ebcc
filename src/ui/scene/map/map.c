#include "ui/scene/map/map.h"

#include "base/number.h"
#include "ui/scene/map/badges.h"
#include "ui/scene/map/costs.h"
#include "ui/scene/map/figures.h"
#include "ui/scene/map/flourishes.h"
#include "ui/scene/map/guides.h"
#include "ui/scene/map/light.h"
#include "ui/scene/map/outcome.h"
#include "ui/scene/map/signs.h"
#include "ui/scene/map/stains.h"
#include "ui/scene/map/stretch.h"
#include "ui/scene/map/terraces.h"
#include "ui/scene/map/threats.h"
#include "ui/scene/panels/overview.h"

static void compose(const Picture *picture) {
    const Preview *preview = picture->options->preview;
    light_draw_ground(picture);
    stains_draw(picture);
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

static void label(Picture picture) {
    Margins margins = {0};
    picture.margins = &margins;
    figures_keep_faces_clear(&picture);
    signs_label(&picture);
    costs_label(&picture);
    outcome_label(&picture);
    badges_label(&picture);
    guides_label(&picture);
    flourishes_label(&picture);
    margins_free(&margins);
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
    label(picture);
}

/* The part of the level that is on the screen. */
static Rect cells_shown(const Picture *picture) {
    Rect cells = camera_cells(&picture->camera);
    int left = max_of(cells.x, 0);
    int top = max_of(cells.y, 0);
    return (Rect){left, top, min_of(cells.x + cells.width, picture->view->width) - left,
                  min_of(cells.y + cells.height, picture->view->height) - top};
}

/* A row of cells at a time, so that the level is never in memory at two sizes. */
static void draw_resized(const Picture *picture, Rect cells) {
    int size = picture->camera.cell_size;
    canvas_resize(picture->canvas, cells.width * size, cells.height * size);
    Canvas strip = {0};
    canvas_resize(&strip, cells.width * TILE, TILE);
    Picture row = *picture;
    row.canvas = &strip;
    for (int y = 0; y < cells.height; y++) {
        row.corner = spot_of((Point){cells.x, cells.y + y});
        compose(&row);
        if (size > TILE)
            stretch_row(picture->canvas, y * size, &strip, size);
        else
            canvas_shrink(picture->canvas, (Rect){0, y * size, cells.width * size, size}, &strip);
    }
    canvas_free(&strip);
    canvas_show(picture->canvas, picture->painter,
                camera_pixel(&picture->camera, spot_of(rect_corner(cells))), 1);
}

/* The canvas is then the size of the screen, and so covers at least these cells. */
static void label_resized(Picture picture, Rect cells) {
    picture.corner = spot_of(rect_corner(cells));
    label(picture);
}

void map_draw(const Picture *picture) {
    const Camera *camera = &picture->camera;
    if (camera->lens == LENS_SPRITES) {
        draw_sprites(*picture);
        return;
    }
    painter_wash_pixels(picture->painter, camera->area,
                        painter_rgb(picture->painter, COLOUR_BACKDROP), SDL_ALPHA_OPAQUE);
    Rect cells = cells_shown(picture);
    if (cells.width <= 0 || cells.height <= 0)
        return;
    if (camera->lens == LENS_OVERVIEW) {
        overview_draw(picture, cells);
    } else {
        draw_resized(picture, cells);
        overview_mark(picture, picture->view->hero.at, COLOUR_TEXT);
    }
    if (camera->lens == LENS_STRETCHED)
        label_resized(*picture, cells);
    if (picture->options->has_cursor)
        overview_mark(picture, picture->options->cursor, COLOUR_WARNING);
}
