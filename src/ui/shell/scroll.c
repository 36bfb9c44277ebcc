#include "ui/shell/scroll.h"

#include "base/number.h"

enum { TRACK_WIDTH = 4, LEAST_THUMB = 8, ROWS_PER_NOTCH = 3 };
enum { SLIM_TRACK_WIDTH = 2, FADE_HEIGHT = 12, FADE_STEP = 19, ARROW_HEIGHT = 4 };

void scroll_by(Scroll *scroll, int count) {
    scroll->first = clamp(scroll->first + count, 0, max_of(0, scroll->total - scroll->shown));
}

void scroll_by_rows(Scroll *scroll, int rows) {
    scroll_by(scroll, rows * max_of(scroll->row_height, 1));
}

int scroll_rows_shown(const Scroll *scroll) {
    return scroll->shown / max_of(scroll->row_height, 1);
}

static void draw_bar(const Scroll *scroll, Painter *painter, Rect track) {
    Rect thumb = track;
    thumb.height = max_of(LEAST_THUMB, track.height * scroll->shown / scroll->total);
    thumb.y += (track.height - thumb.height) * scroll->first / (scroll->total - scroll->shown);
    painter_fill(painter, track, COLOUR_RAISED);
    painter_fill(painter, thumb, COLOUR_ACCENT);
}

void scroll_draw(Scroll *scroll, Painter *painter, Rect *area) {
    scroll->bar = scroll->area = (Rect){0};
    scroll->row_height = 0;
    if (scroll->total <= scroll->shown)
        return;
    scroll->bar = rect_cut_right(area, SCROLL_BAR_WIDTH);
    Rect track = scroll->bar;
    draw_bar(scroll, painter, rect_cut_right(&track, TRACK_WIDTH));
}

Clip scroll_begin(Scroll *scroll, Painter *painter, Rect area, int total, int row_height) {
    *scroll = (Scroll){.first = scroll->first,
                       .shown = clamp(area.height, 0, total),
                       .total = total,
                       .area = area,
                       .row_height = row_height};
    scroll_by(scroll, 0);
    return clip_begin(painter, area);
}

/* From the line at `edge` inwards, with an arrow that points out. */
static void draw_fade(Painter *painter, Rect area, int edge, int inwards) {
    for (int i = 0; i < FADE_HEIGHT; i++)
        painter_wash(painter, (Rect){area.x, edge + i * inwards, area.width, 1},
                     painter_rgb(painter, COLOUR_PANEL), (FADE_HEIGHT - i) * FADE_STEP);
    for (int i = 0; i < ARROW_HEIGHT; i++)
        painter_fill(painter, (Rect){rect_centre(area).x - i, edge + i * inwards, 2 * i + 1, 1},
                     COLOUR_ACCENT);
}

void scroll_end(const Scroll *scroll, Painter *painter, Clip clip) {
    Rect area = clip.area;
    clip_end(painter, clip);
    if (scroll->first > 0)
        draw_fade(painter, area, area.y, 1);
    if (scroll->first + scroll->shown < scroll->total)
        draw_fade(painter, area, area.y + area.height - 1, -1);
    if (scroll->shown < scroll->total)
        draw_bar(scroll, painter,
                 (Rect){area.x + area.width + 1, area.y, SLIM_TRACK_WIDTH, area.height});
}

bool scroll_point(Scroll *scroll, Pointer pointer) {
    if (pointer.kind == POINTER_WHEEL) {
        scroll_by_rows(scroll, pointer.notches * ROWS_PER_NOTCH);
        return scroll->total > scroll->shown;
    }
    if (!pointer.held || !rect_contains(scroll->bar, pointer.at))
        return false;
    int middle = (pointer.at.y - scroll->bar.y) * scroll->total / scroll->bar.height;
    scroll_by(scroll, middle - scroll->shown / 2 - scroll->first);
    return true;
}
