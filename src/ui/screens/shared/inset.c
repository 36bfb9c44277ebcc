#include "ui/screens/shared/inset.h"

#include "base/memory.h"
#include "ui/scene/map/map.h"
#include "ui/scene/motion/cues.h"

enum { LONG_AGO_MS = 1 << 24 };

struct Inset {
    Painter *painter;
    Artwork artwork;
    Canvas canvas;
    Motion motion;
    bool has_stepped;
    uint32_t stepped_at;
};

Inset *inset_create(Painter *painter) {
    Inset *inset = memory_zeroed(1, sizeof *inset);
    inset->painter = painter;
    artwork_find(&inset->artwork, painter_sheet(painter));
    return inset;
}

void inset_destroy(Inset *inset) {
    canvas_free(&inset->canvas);
    motion_free(&inset->motion);
    free(inset);
}

void inset_show(Inset *inset, const View *view) {
    motion_place(&inset->motion, view);
    inset->has_stepped = false;
}

void inset_step(Inset *inset, const View *view, uint32_t now) {
    motion_begin(&inset->motion, view);
    cues_add(&inset->motion, view);
    inset->has_stepped = true;
    inset->stepped_at = now;
}

bool inset_draw(Inset *inset, Rect area, const View *view, uint32_t now, bool reduced_motion) {
    Rect pixels = painter_to_pixels(inset->painter, area);
    uint32_t since = now - inset->stepped_at;
    int time = inset->has_stepped && since < LONG_AGO_MS ? (int)since : LONG_AGO_MS;
    Picture picture = {.painter = inset->painter,
                       .sheet = painter_sheet(inset->painter),
                       .artwork = &inset->artwork,
                       .view = view,
                       .options = &(SceneOptions){.still = true},
                       .motion = &inset->motion,
                       .time = time,
                       .move_time = reduced_motion ? LONG_AGO_MS : time,
                       .camera = {.lens = LENS_SPRITES,
                                  .area = pixels,
                                  .origin = rect_corner(pixels),
                                  .cell_size = pixels.width / view->width,
                                  .stride = 1},
                       .canvas = &inset->canvas};
    map_draw(&picture);
    painter_outline(inset->painter, rect_inset(area, -1), COLOUR_BORDER);
    return time < motion_length(&inset->motion);
}
