#include "ui/scene/map/stains.h"

enum { REMEMBERED_FADE = 140 };

static void stain(const Picture *picture, Sprite sprite, Point cell) {
    ViewCell known = view_cell(picture->view, cell);
    if (terrain_is_bare(known.terrain) || known.terrain == TERRAIN_RUBBLE ||
        known.terrain == TERRAIN_ASH)
        picture_stamp(picture, sprite, cell,
                      (Brush){.fade = known.seen == SEEN_NOW ? 0 : REMEMBERED_FADE});
}

/* One picture, cut into nine, so that it stops at walls and water. */
static void draw_scorch(const Picture *picture, Point middle) {
    Sprite whole = picture_art(picture, ART_SCORCH);
    for (int i = 0; i < 9; i++)
        stain(picture, (Sprite){whole.x + i % 3 * TILE, whole.y + i / 3 * TILE, TILE, TILE, 1},
              cell_near(middle, i));
}

/* High contrast keeps its floors plain. */
void stains_draw(const Picture *picture) {
    if (!picture->traces || painter_is_high_contrast(picture->painter))
        return;
    Sprite remains = picture_art(picture, ART_REMAINS);
    for (int i = 0; i < picture->traces->count; i++) {
        Trace trace = picture->traces->marks[i];
        if (trace.kind == TRACE_SCORCH)
            draw_scorch(picture, trace.at);
        else
            stain(picture, sprite_frame(remains, scatter(trace.at.x, trace.at.y)), trace.at);
    }
}
