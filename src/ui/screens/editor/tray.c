#include "ui/screens/editor/tray.h"

#include "base/number.h"
#include "ui/scene/camera.h"

enum { COLUMNS = 9, SWATCH = TILE + 2, TAB_HEIGHT = 16, PADDING = 4, SHADE_STEP = 70 };

static const Paints *open_page(const Tray *tray) {
    return &tray->palette.pages[tray->page];
}

static void choose(Tray *tray, PalettePage page, int place) {
    tray->page = page;
    tray->followed = false;
    tray->places[page] = place;
    tray->paint = open_page(tray)->items[place];
}

void tray_hold(Tray *tray, Paint paint) {
    int place = 0;
    if (palette_find(&tray->palette, &paint, &tray->page, &place))
        tray->places[tray->page] = place;
    tray->paint = paint;
    tray->followed = false;
}

void tray_start(Tray *tray, Mode mode) {
    tray->palette = palette_create(mode);
    tray->columns = COLUMNS;
    tray_hold(tray, (Paint){.meaning = meaning_plain((GlyphMeaning){GLYPH_TERRAIN, TERRAIN_WALL})});
}

void tray_free(Tray *tray) {
    palette_free(&tray->palette);
}

void tray_turn_page(Tray *tray, int step) {
    int count = tray->palette.page_count;
    PalettePage page = (PalettePage)(((int)tray->page + step + count) % count);
    choose(tray, page, tray->places[page]);
}

void tray_move(Tray *tray, Direction way) {
    int count = open_page(tray)->count, place = tray->places[tray->page];
    int columns = tray->columns;
    Point step = point_step((Point){0}, way);
    int row = place / columns + step.y;
    if (row >= 0 && row <= (count - 1) / columns) {
        choose(tray, tray->page,
               min_of((place + step.x + count) % count + step.y * columns, count - 1));
        return;
    }
    tray_turn_page(tray, step.y);
    count = open_page(tray)->count;
    row = way == NORTH ? (count - 1) / columns : 0;
    choose(tray, tray->page, min_of(row * columns + place % columns, count - 1));
}

Rect tray_swatch_area(const Tray *tray, int place) {
    Point size = tray->swatch_size;
    return (Rect){tray->swatches.x + place % tray->columns * size.x,
                  tray->swatches.y + place / tray->columns * size.y - tray->scroll.first, size.x,
                  size.y};
}

/* -1 if there is none. */
static int place_at(const Tray *tray, Point at) {
    for (int place = 0; place < open_page(tray)->count && rect_contains(tray->swatches, at);
         place++)
        if (rect_contains(tray_swatch_area(tray, place), at))
            return place;
    return -1;
}

const Paint *tray_paint_at(const Tray *tray, Point at) {
    int place = place_at(tray, at);
    return place >= 0 ? &open_page(tray)->items[place] : NULL;
}

bool tray_click(Tray *tray, Point at) {
    for (int page = 0; page < tray->palette.page_count; page++) {
        if (rect_contains(tray->tabs[page], at)) {
            choose(tray, (PalettePage)page, tray->places[page]);
            return true;
        }
    }
    int place = place_at(tray, at);
    if (place >= 0)
        choose(tray, tray->page, place);
    return place >= 0;
}

static Sprite terrain_sprite(const TrayArt *art, Terrain terrain) {
    const ThemeTiles *tiles = &art->artwork->themes[art->view->theme];
    switch (terrain) {
    case TERRAIN_FLOOR:
        return tiles->floor;
    case TERRAIN_HALLWAY:
        return tiles->hallway;
    case TERRAIN_WALL:
        return tiles->wall_front;
    case TERRAIN_SIDE_WALL:
        return tiles->wall_top;
    case TERRAIN_PILLAR:
        return tiles->pillar;
    default:
        return art->artwork->terrain[terrain];
    }
}

Sprite tray_sprite(const Shell *shell, const TrayArt *art, const Meaning *meaning) {
    const Sheet *sheet = painter_sheet(shell->painter);
    if (meaning->thing.layer == GLYPH_HERO)
        return art->artwork->heroes[art->view->hero.kind].idle;
    if (meaning->thing.layer == GLYPH_ITEM)
        return sheet_item(sheet, meaning->item.kind);
    if (meaning->thing.layer == GLYPH_TERRAIN)
        return terrain_sprite(art, meaning->ground);
    Sprite whole = sheet_monster(sheet, (MonsterKind)meaning->thing.kind);
    return (Sprite){whole.x + (whole.width - TILE) / 2, whole.y, TILE, TILE, 1};
}

static void draw_enlarged(Painter *painter, Sprite sprite, Rect tile) {
    int times = tile.width / TILE;
    painter_stretch(painter, sprite,
                    (Rect){tile.x, tile.y, times * sprite.width, times * sprite.height}, RGB_WHITE);
}

void tray_draw_swatch(Shell *shell, const TrayArt *art, const Paint *paint, Rect tile) {
    Painter *painter = shell->painter;
    Terrain ground = paint->kind == PAINT_HEIGHT ? TERRAIN_FLOOR : paint->meaning.ground;
    painter_fill(painter, tile, COLOUR_BACKDROP);
    if (ground == TERRAIN_ROCK) {
        painter_outline(painter, tile, COLOUR_RAISED);
        return;
    }
    draw_enlarged(painter,
                  terrain_sprite(art, terrain_is_walling(ground) ? TERRAIN_WALL : TERRAIN_FLOOR),
                  tile);
    if (paint->kind != PAINT_HEIGHT) {
        draw_enlarged(painter, tray_sprite(shell, art, &paint->meaning), tile);
        return;
    }
    painter_wash(painter, tile, 0, (HIGHEST_GROUND - paint->height) * SHADE_STEP);
    typeset_line(painter, tile, (char[]){(char)('0' + paint->height), '\0'},
                 (TextStyle){.align = ALIGN_CENTRE});
}

static void draw_tabs(Tray *tray, Painter *painter, Rect row, Point pointer) {
    int spare = row.width;
    for (int page = 0; page < tray->palette.page_count; page++)
        spare -= typeset_width(painter, palette_page_names[page], 1);
    for (int page = 0; page < tray->palette.page_count; page++) {
        const char *name = palette_page_names[page];
        Rect tab =
            rect_cut_left(&row, typeset_width(painter, name, 1) + spare / tray->palette.page_count);
        Colour colour = rect_contains(tab, pointer) ? COLOUR_TEXT : COLOUR_MUTED;
        bool is_open = page == (int)tray->page;
        tray->tabs[page] = tab;
        if (is_open)
            painter_fill(painter, tab, COLOUR_RAISED);
        typeset_line(painter, tab, name,
                     (TextStyle){.colour = is_open ? COLOUR_ACCENT : colour,
                                 .align = ALIGN_CENTRE,
                                 .may_elide = true});
    }
}

static Rect draw_description(Shell *shell, Rect room, const TrayArt *art, const Paint *paint) {
    Painter *painter = shell->painter;
    Description description = paint_describe(paint, art->properties);
    painter_fill(painter, rect_cut_top(&room, 1), COLOUR_RAISED);
    rect_cut_top(&room, PADDING);
    int height = typeset_paragraph(painter, room, description.title,
                                   (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
    rect_cut_top(&room, height);
    if (room.height >= LINE_HEIGHT)
        rect_cut_top(&room, typeset_paragraph(painter, room, description.text,
                                              (TextStyle){.may_elide = true}));
    return room;
}

Rect tray_draw(Tray *tray, Shell *shell, Rect area, const TrayArt *art) {
    Painter *painter = shell->painter;
    const Paints *page = open_page(tray);
    bool points = shell->pointing && shell_top(shell).type->covers;
    Point pointer = points ? painter_to_units(painter, shell->pointer) : (Point){-1, -1};
    painter_fill(painter, area, COLOUR_PANEL);
    if (tray->focused)
        painter_outline(painter, area, COLOUR_ACCENT);
    painter_fill(painter, rect_cut_left(&area, 1), tray->focused ? COLOUR_ACCENT : COLOUR_BORDER);
    draw_tabs(tray, painter, rect_inset(rect_cut_top(&area, TAB_HEIGHT), 1), pointer);
    area = rect_inset(area, PADDING);
    tray->columns = COLUMNS;
    tray->swatch_size = (Point){SWATCH, SWATCH};
    tray->scroll = (Scroll){0};
    tray->swatches = rect_cut_top(&area, (page->count + COLUMNS - 1) / COLUMNS * SWATCH + PADDING);
    for (int place = 0; place < page->count; place++)
        tray_draw_swatch(shell, art, &page->items[place],
                         rect_inset(tray_swatch_area(tray, place), 1));

    int pointed = place_at(tray, pointer);
    Rect chosen = tray_swatch_area(tray, tray->places[tray->page]);
    if (pointed >= 0)
        painter_outline(painter, tray_swatch_area(tray, pointed), COLOUR_TEXT);
    painter_outline(painter, chosen, COLOUR_WARNING);
    painter_outline(painter, rect_inset(chosen, -1), COLOUR_ACCENT);
    return draw_description(shell, area, art, pointed >= 0 ? &page->items[pointed] : &tray->paint);
}
