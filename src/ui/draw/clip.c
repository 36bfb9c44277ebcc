#include "ui/draw/clip.h"

#include "ui/draw/painter_state.h"

Clip clip_begin(Painter *painter, Rect area) {
    Rect pixels = painter_to_pixels(painter, area);
    SDL_RenderSetClipRect(painter->renderer,
                          &(SDL_Rect){pixels.x, pixels.y, pixels.width, pixels.height});
    return (Clip){area, painter->records.count, painter->targets.count};
}

static bool shows_whole(Clip clip, Rect area) {
    return area.y >= clip.area.y && area.y + area.height <= clip.area.y + clip.area.height;
}

void clip_end(Painter *painter, Clip clip) {
    SDL_RenderSetClipRect(painter->renderer, NULL);
    int kept = clip.first_record;
    for (int i = kept; i < painter->records.count; i++)
        if (shows_whole(clip, painter->records.items[i].area))
            painter->records.items[kept++] = painter->records.items[i];
    painter->records.count = kept;
    kept = clip.first_target;
    for (int i = kept; i < painter->targets.count; i++)
        if (shows_whole(clip, painter->targets.items[i].area))
            painter->targets.items[kept++] = painter->targets.items[i];
    painter->targets.count = kept;
}
