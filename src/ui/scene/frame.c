#include "ui/scene/frame.h"

#include "base/number.h"

enum { ICON_GAP = 3 };

Rect frame_cells(const Frame *frame) {
    int left = floor_divide(frame->corner.x, TILE);
    int top = floor_divide(frame->corner.y, TILE);
    return (Rect){left, top,
                  floor_divide(frame->corner.x + frame->canvas->width - 1, TILE) - left + 1,
                  floor_divide(frame->corner.y + frame->canvas->height - 1, TILE) - top + 1};
}

Point frame_place(const Frame *frame, Point spot) {
    return (Point){spot.x - frame->corner.x, spot.y - frame->corner.y};
}

Rect frame_tile(const Frame *frame, Point cell) {
    Point place = frame_place(frame, spot_of(cell));
    return (Rect){place.x, place.y, TILE, TILE};
}

void frame_stamp(const Frame *frame, Sprite sprite, Point cell, Brush brush) {
    canvas_sprite(frame->canvas, frame->sheet, sprite, frame_place(frame, spot_of(cell)), brush);
}

bool frame_label_pixel(const Frame *frame, Point spot, Point *pixel) {
    *pixel = camera_pixel(&frame->camera, spot);
    return frame->camera.lens == LENS_SPRITES && rect_contains(frame->camera.area, *pixel);
}

int frame_label_scale(const Frame *frame) {
    return max_of(1, 2 * camera_zoom(&frame->camera) / 3);
}

void frame_label_icon(const Frame *frame, Art icon, Point spot, int scale) {
    Point pixel;
    if (frame_label_pixel(frame, spot, &pixel))
        painter_badge(frame->painter, frame_art(frame, icon), pixel, scale);
}

bool frame_hotspot(const Frame *frame, Rect area, SceneHit hit) {
    ARRAY_PUSH(*frame->hotspots, (Hotspot){area, hit});
    return frame->options->has_pointer &&
           rect_contains(area, painter_to_units(frame->painter, frame->options->pointer));
}

void frame_list_cell(const Frame *frame, Rect row, Point cell) {
    frame_hotspot(frame, row, (SceneHit){.kind = HIT_CELL, .cell = cell});
    if (frame->options->has_cursor && point_equal(frame->options->cursor, cell))
        painter_fill(frame->painter, (Rect){row.x - 2, row.y, row.width + 4, row.height},
                     COLOUR_RAISED);
}

void frame_icon(const Frame *frame, Rect *row, Art icon) {
    Rect box = rect_cut_left(row, ICON_SIZE + ICON_GAP);
    painter_sprite(frame->painter, frame_art(frame, icon),
                   (Point){box.x, box.y + (box.height - ICON_SIZE + 1) / 2});
}
