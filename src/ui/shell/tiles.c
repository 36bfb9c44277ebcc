#include "ui/shell/tiles.h"

#include "base/number.h"
#include "ui/draw/touch_button.h"

enum { PADDING = 7, TOP_PADDING = 4, GAP = 5, ICON_WIDTH = 16, BOX_WIDTH = 15, MOST_LINES = 3 };
/* A label that is longer than SHORT_TILE takes two lines, sooner than a column from the menu. */
enum { NARROWEST_TILE = 84, SHORT_TILE = 120, ROOMY_TILE = 220, MOST_COLUMNS = 3, FEW_ROWS = 3 };

static bool has_arrows(const MenuRow *row) {
    return row->adjust && row->box == BOX_NONE;
}

static const char *detail_of(const Menu *menu, const MenuRow *row) {
    return menu->brief ? "" : row->detail;
}

static Sprite icon_of(const Painter *painter, const MenuRow *row) {
    return row->emblem ? sheet_sprite(painter_sheet(painter), row->emblem) : row->icon;
}

/* Where the parts of a tile go, from its corner. */
typedef struct {
    Rect body; /* all but the arrows */
    Rect icon, box, label, value, detail;
    bool value_beneath;
    int least_height;
} Parts;

static int lines_height(Painter *painter, const char *text, int width) {
    return min_of(typeset_height(painter, text, width, 1), MOST_LINES * LINE_HEIGHT);
}

static Parts parts_of(const Menu *menu, Painter *painter, const MenuRow *row, Rect tile) {
    Parts parts = {.body = tile};
    rect_cut_right(&parts.body, has_arrows(row) ? 2 * menu->tiling.side : 0);
    Rect room = {tile.x + PADDING, tile.y, parts.body.width - 2 * PADDING, tile.height};
    if (icon_of(painter, row).width > 0) {
        parts.icon = rect_cut_left(&room, ICON_WIDTH);
        rect_cut_left(&room, GAP);
    }
    if (row->box != BOX_NONE) {
        parts.box = rect_cut_right(&room, BOX_WIDTH);
        rect_cut_right(&room, GAP);
    }
    int value_width = row->box == BOX_NONE ? typeset_width(painter, row->value, 1) : 0;
    int aside = value_width > 0 ? value_width + GAP : 0;
    parts.value_beneath =
        aside > room.width / 4 && typeset_width(painter, row->label, 1) + aside > room.width;
    aside = parts.value_beneath ? 0 : aside;
    int label = lines_height(painter, row->label, room.width - aside);
    int value = parts.value_beneath ? lines_height(painter, row->value, room.width) : 0;
    int detail = typeset_height(painter, detail_of(menu, row), room.width, 1);
    parts.least_height = max_of(menu->tiling.side, label + value + detail + 2 * TOP_PADDING + 1);
    room = rect_centred(room, room.width, label + value + detail + 1);
    parts.label = rect_cut_top(&room, label);
    parts.value =
        parts.value_beneath ? rect_cut_top(&room, value) : rect_cut_right(&parts.label, aside);
    parts.detail = room;
    return parts;
}

static int width_wanted(const Menu *menu, Painter *painter, const MenuRow *row) {
    if (row->adjust || detail_of(menu, row)[0])
        return ROOMY_TILE;
    int width = 2 * PADDING + typeset_width(painter, row->label, 1) +
                (icon_of(painter, row).width > 0 ? ICON_WIDTH + GAP : 0);
    if (row->outside_text && !menu->centred)
        return width + GAP + typeset_width(painter, row->value, 1);
    return clamp(width, NARROWEST_TILE, SHORT_TILE);
}

static int count_columns(const Menu *menu, Painter *painter, int width) {
    int columns = menu->rows.count > FEW_ROWS ? MOST_COLUMNS : 1;
    for (int i = 0; i < menu->rows.count && columns > 1; i++)
        columns = clamp(width / width_wanted(menu, painter, &menu->rows.items[i]), 1, columns);
    return columns;
}

/* The tiles of one line are as high as the highest, and one that is alone takes the whole width. */
static void lay_line(Menu *menu, Painter *painter, int first, int count, int columns) {
    Tiling *tiling = &menu->tiling;
    int height = 0, shares = count > 1 ? columns : 1;
    for (int i = 0; i < count; i++) {
        int left = tiling->width * i / shares, right = tiling->width * (i + 1) / shares;
        Rect tile = {left, tiling->height, right - left, 0};
        height = max_of(height,
                        parts_of(menu, painter, &menu->rows.items[first + i], tile).least_height);
        ARRAY_PUSH(tiling->tiles, tile);
    }
    for (int i = 0; i < count; i++)
        tiling->tiles.items[first + i].height = height;
    tiling->height += height;
}

int tiles_height(Menu *menu, Painter *painter, int width) {
    Tiling *tiling = &menu->tiling;
    if (tiling->tiles.count == menu->rows.count && tiling->width == width &&
        tiling->side == touch_button_side(painter) && tiling->scale == painter_scale(painter))
        return menu->rows.count > 0 ? tiling->height : 0;
    *tiling = (Tiling){.tiles = tiling->tiles,
                       .width = width,
                       .side = touch_button_side(painter),
                       .scale = painter_scale(painter)};
    tiling->tiles.count = 0;
    int columns = count_columns(menu, painter, width);
    for (int first = 0, count = 0; first < menu->rows.count; first += count) {
        count = menu->centred && first == 0 ? 1 : min_of(columns, menu->rows.count - first);
        lay_line(menu, painter, first, count, columns);
    }
    return tiling->height;
}

static Rect tile_on_screen(const Menu *menu, int index) {
    Rect tile = menu->tiling.tiles.items[index];
    tile.x += menu->area.x;
    tile.y += menu->area.y - menu->scroll.first;
    return tile;
}

static void draw_arrows(Painter *painter, Rect tile, int side, const char *label) {
    static const char *const arrows[] = {"▶", "◀"};
    for (int i = 0; i < COUNT_OF(arrows); i++) {
        char name[LINE_SIZE];
        text_format(name, sizeof name, "%s %s", label, arrows[i]);
        touch_button_draw(painter, rect_cut_right(&tile, side),
                          (TouchButton){.label = arrows[i], .name = name});
    }
}

static void draw_words(const Menu *menu, Painter *painter, const MenuRow *row, Parts parts,
                       bool current) {
    Colour plain = current ? COLOUR_ACCENT : COLOUR_TEXT;
    TextStyle style = {.colour = menu_row_is_enabled(row) ? plain : COLOUR_MUTED,
                       .may_elide = row->outside_text};
    typeset_paragraph(painter, parts.label, row->label, style);
    style.colour = row->adjust || row->choose || row->open ? COLOUR_GOOD : COLOUR_MUTED;
    style.align = parts.value_beneath ? ALIGN_LEFT : ALIGN_RIGHT;
    if (row->box == BOX_NONE)
        typeset_paragraph(painter, parts.value, row->value, style);
    typeset_paragraph(painter, parts.detail, detail_of(menu, row),
                      (TextStyle){.colour = COLOUR_MUTED});
}

static void draw_tile(const Menu *menu, Painter *painter, int index) {
    const MenuRow *row = &menu->rows.items[index];
    Rect tile = tile_on_screen(menu, index);
    Parts parts = parts_of(menu, painter, row, tile);
    bool current = index == menu->cursor;
    touch_button_draw(
        painter, parts.body,
        (TouchButton){.name = row->label, .chosen = current, .dimmed = !menu_row_is_enabled(row)});
    Sprite icon = icon_of(painter, row);
    painter_sprite(painter, icon, rect_corner(rect_centred(parts.icon, icon.width, icon.height)));
    draw_words(menu, painter, row, parts, current);
    if (row->box != BOX_NONE)
        widget_tick_box(painter, parts.box, row->box == BOX_TICKED, current);
    if (has_arrows(row))
        draw_arrows(painter, tile, menu->tiling.side, row->label);
}

/* A finger may scroll the cursor out of sight, so it is followed only when it moves. */
static void follow_cursor(Menu *menu, int height) {
    menu->cursor = clamp(menu->cursor, 0, menu->rows.count - 1);
    Rect tile = menu->tiling.tiles.items[menu->cursor];
    if (menu->followed != menu->cursor + 1)
        menu->scroll.first =
            min_of(max_of(menu->scroll.first, tile.y + tile.height - height), tile.y);
    menu->followed = menu->cursor + 1;
}

void tiles_draw(Menu *menu, Painter *painter, Rect area) {
    int height = tiles_height(menu, painter, area.width);
    area.height = min_of(area.height, height);
    menu->area = area;
    menu->tiling.drawn = true;
    if (menu->rows.count > 0)
        follow_cursor(menu, area.height);
    Clip clip = scroll_begin(&menu->scroll, painter, area, height, menu->tiling.side);
    for (int i = 0; i < menu->rows.count; i++)
        if (rect_overlaps(tile_on_screen(menu, i), area))
            draw_tile(menu, painter, i);
    scroll_end(&menu->scroll, painter, clip);
}

TileHit tiles_hit(const Menu *menu, Point at) {
    int count = min_of(menu->tiling.tiles.count, menu->rows.count);
    for (int i = 0; i < count && rect_contains(menu->area, at); i++) {
        Rect tile = tile_on_screen(menu, i);
        if (!rect_contains(tile, at))
            continue;
        int from_right = (tile.x + tile.width - 1 - at.x) / menu->tiling.side;
        bool on_arrow = has_arrows(&menu->rows.items[i]) && from_right < 2;
        return (TileHit){i, on_arrow ? 1 - 2 * from_right : 0};
    }
    return (TileHit){-1, 0};
}
