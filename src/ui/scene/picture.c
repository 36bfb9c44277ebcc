#include "ui/scene/picture.h"

#include "base/number.h"
#include "ui/draw/targets.h"

enum { ICON_GAP = 3 };

Rect picture_cells(const Picture *picture) {
    int left = floor_divide(picture->corner.x, TILE);
    int top = floor_divide(picture->corner.y, TILE);
    return (Rect){left, top,
                  floor_divide(picture->corner.x + picture->canvas->width - 1, TILE) - left + 1,
                  floor_divide(picture->corner.y + picture->canvas->height - 1, TILE) - top + 1};
}

Point picture_place(const Picture *picture, Point spot) {
    return (Point){spot.x - picture->corner.x, spot.y - picture->corner.y};
}

Rect picture_tile(const Picture *picture, Point cell) {
    Point place = picture_place(picture, spot_of(cell));
    return (Rect){place.x, place.y, TILE, TILE};
}

void picture_stamp(const Picture *picture, Sprite sprite, Point cell, Brush brush) {
    canvas_sprite(picture->canvas, picture->sheet, sprite, picture_place(picture, spot_of(cell)),
                  brush);
}

bool picture_label_pixel(const Picture *picture, Point spot, Point *pixel) {
    *pixel = camera_pixel(&picture->camera, spot);
    return camera_shows_labels(&picture->camera) && rect_contains(picture->camera.area, *pixel);
}

int picture_label_scale(const Picture *picture) {
    return max_of(1, 2 * camera_zoom(&picture->camera) / 3);
}

void picture_label_icon(const Picture *picture, Art icon, Point spot, int scale) {
    Point pixel;
    if (picture_label_pixel(picture, spot, &pixel))
        painter_badge(picture->painter, picture_art(picture, icon), pixel, scale);
}

void picture_label_blessing(const Picture *picture, Blessing blessing, Point spot, Colour colour) {
    Painter *painter = picture->painter;
    int scale = picture_label_scale(picture);
    int half = HALF_BLESSING * scale;
    Point pixel;
    if (!picture_label_pixel(picture, spot, &pixel))
        return;
    Rect plate = rect_inset((Rect){pixel.x - half, pixel.y - half / 2, 2 * half, half}, -scale);
    painter_wash_pixels(painter, rect_inset(plate, -scale), painter_rgb(painter, colour),
                        SDL_ALPHA_OPAQUE);
    painter_wash_pixels(painter, plate, painter_rgb(painter, COLOUR_PANEL), SDL_ALPHA_OPAQUE);
    painter_badge(painter, picture->artwork->whens[blessing.when],
                  point_ahead(pixel, WEST, half / 2), scale);
    painter_badge(painter, picture->artwork->thens[blessing.then],
                  point_ahead(pixel, EAST, half / 2), scale);
}

bool picture_hotspot(const Picture *picture, Rect area, SceneHit hit) {
    ARRAY_PUSH(*picture->hotspots, (Hotspot){area, hit});
    return picture_is_pointed_at(picture, area);
}

bool picture_target(const Picture *picture, Rect area, SceneHit hit, const char *name) {
    painter_note_target(picture->painter, area, name);
    return picture_hotspot(picture, area, hit);
}

void picture_card(const Picture *picture, Rect area, Colour border) {
    widget_card(picture->painter, area, border);
    if (painter_is_touch(picture->painter) && !picture->options->has_pointer)
        picture_hotspot(picture, area, (SceneHit){.kind = HIT_CARD});
}

bool picture_is_pointed_at(const Picture *picture, Rect area) {
    return picture->options->has_pointer &&
           rect_contains(area, painter_to_units(picture->painter, picture->options->pointer));
}

void picture_list_cell(const Picture *picture, Rect row, Point cell) {
    picture_hotspot(picture, row, (SceneHit){.kind = HIT_CELL, .cell = cell});
    if (picture->options->has_cursor && point_equal(picture->options->cursor, cell))
        painter_fill(picture->painter, (Rect){row.x - 2, row.y, row.width + 4, row.height},
                     COLOUR_RAISED);
}

void picture_icon(const Picture *picture, Rect *row, Art icon) {
    picture_sprite_icon(picture, row, picture_art(picture, icon));
}

void picture_sprite_icon(const Picture *picture, Rect *row, Sprite icon) {
    Rect box = rect_cut_left(row, ICON_SIZE + ICON_GAP);
    painter_sprite(picture->painter, icon,
                   (Point){box.x, box.y + (box.height - ICON_SIZE + 1) / 2});
}

void picture_blessing_icons(const Picture *picture, Rect *row, Blessing blessing) {
    Rect box = rect_cut_left(row, BLESSING_ICONS_WIDTH);
    Point at = {box.x, box.y + (box.height - HALF_BLESSING + 1) / 2};
    painter_sprite(picture->painter, picture->artwork->whens[blessing.when], at);
    painter_sprite(picture->painter, picture->artwork->thens[blessing.then],
                   point_ahead(at, EAST, HALF_BLESSING + 1));
}

void picture_figure(const Picture *picture, Rect *row, Art icon, const char *text, Colour colour) {
    Rect cell =
        rect_cut_right(row, ICON_SIZE + ICON_GAP + typeset_width(picture->painter, text, 1));
    picture_icon(picture, &cell, icon);
    typeset_line(picture->painter, cell, text, (TextStyle){.colour = colour});
    rect_cut_right(row, 1);
}

static bool touches_open_cell(const View *view, Point cell) {
    for (int i = 0; i < 9; i++)
        if (!terrain_is_walling((Terrain)view_cell(view, cell_near(cell, i)).terrain))
            return true;
    return false;
}

bool cell_is_shown(const View *view, Point cell) {
    ViewCell known = view_cell(view, cell);
    if (known.terrain != TERRAIN_ROCK)
        return true;
    return (known.seen != SEEN_NEVER || view->revealed) && touches_open_cell(view, cell);
}

Sprite picture_terrain(const Picture *picture, Point cell, Terrain terrain) {
    int tick = view_cell(picture->view, cell).seen == SEEN_NOW ? picture->tick : 0;
    int pace = terrain == TERRAIN_FIRE ? 1 : 2;
    if (terrain == TERRAIN_PILLAR)
        return picture->artwork->themes[picture->view->theme].pillar;
    if (terrain == TERRAIN_VENT && vents_blow_after(picture->view->turn))
        return sprite_frame(picture_art(picture, ART_HOT_VENT), tick + scatter(cell.x, cell.y));
    return sprite_frame(picture->artwork->terrain[terrain], tick / pace + scatter(cell.x, cell.y));
}

const Fate *picture_fate_of(const Picture *picture, int monster_id) {
    const Preview *preview = picture->options->preview;
    for (int i = 0; preview && i < preview->upshot.fate_count; i++)
        if (preview->upshot.fates[i].id == monster_id)
            return &preview->upshot.fates[i];
    return NULL;
}
