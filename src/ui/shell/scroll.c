#include "ui/shell/scroll.h"

#include "base/number.h"

enum { TRACK_WIDTH = 4, LEAST_THUMB = 8, ROWS_PER_NOTCH = 3 };

void scroll_by(Scroll *scroll, int rows) {
    scroll->first = clamp(scroll->first + rows, 0, max_of(0, scroll->total - scroll->shown));
}

void scroll_draw(Scroll *scroll, Painter *painter, Rect *area) {
    scroll->bar = (Rect){0};
    int hidden = scroll->total - scroll->shown;
    if (hidden <= 0)
        return;
    scroll->bar = rect_cut_right(area, SCROLL_BAR_WIDTH);
    Rect track = scroll->bar;
    track = rect_cut_right(&track, TRACK_WIDTH);
    Rect thumb = track;
    thumb.height = max_of(LEAST_THUMB, track.height * scroll->shown / scroll->total);
    thumb.y += (track.height - thumb.height) * scroll->first / hidden;
    painter_fill(painter, track, COLOUR_RAISED);
    painter_fill(painter, thumb, COLOUR_ACCENT);
}

bool scroll_point(Scroll *scroll, Pointer pointer) {
    if (pointer.kind == POINTER_WHEEL) {
        scroll_by(scroll, pointer.notches * ROWS_PER_NOTCH);
        return scroll->total > scroll->shown;
    }
    if (!pointer.held || !rect_contains(scroll->bar, pointer.at))
        return false;
    int middle = (pointer.at.y - scroll->bar.y) * scroll->total / scroll->bar.height;
    scroll_by(scroll, middle - scroll->shown / 2 - scroll->first);
    return true;
}
