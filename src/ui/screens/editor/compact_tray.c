#include "ui/screens/editor/compact_tray.h"

#include "base/number.h"
#include "ui/draw/targets.h"
#include "ui/draw/touch_button.h"
#include "ui/scene/camera.h"

enum { MARGIN = 4, MOST_ROWS = 3, LEAST_WIDTH = 200, NOTE_HEIGHT = 3 * LINE_HEIGHT + MARGIN };
enum { LARGE_TILE = 2 * TILE, LEAST_SWATCH = LARGE_TILE + 4 };

static int swatch_side(const Painter *painter) {
    return max_of(touch_button_side(painter), LEAST_SWATCH);
}

int compact_tray_width(const Painter *painter) {
    return max_of(LEAST_WIDTH, PAGE_COUNT * touch_button_side(painter) + 2 * MARGIN);
}

int compact_tray_height(const Painter *painter, int wanted) {
    int rest = touch_button_side(painter) + TILE + NOTE_HEIGHT;
    return rest +
           clamp((wanted - rest) / swatch_side(painter), 1, MOST_ROWS) * swatch_side(painter);
}

static void draw_tabs(Tray *tray, Painter *painter, Rect row) {
    int count = tray->palette.page_count;
    painter_fill(painter, (Rect){row.x, row.y + row.height - 2, row.width, 1}, COLOUR_RAISED);
    for (int page = 0; page < count; page++) {
        bool is_open = page == (int)tray->page;
        Rect tab = rect_cut_left(&row, row.width / (count - page));
        tray->tabs[page] = tab;
        painter_note_target(painter, tab, palette_page_names[page]);
        typeset_line(painter, tab, palette_page_names[page],
                     (TextStyle){.colour = is_open ? COLOUR_ACCENT : COLOUR_MUTED,
                                 .align = ALIGN_CENTRE,
                                 .may_elide = true});
        if (is_open)
            painter_fill(painter, (Rect){tab.x, tab.y + tab.height - 3, tab.width, 2},
                         COLOUR_ACCENT);
    }
}

/* A finger may scroll the chosen swatch out of sight, so it is followed only when it changes. */
static void follow_choice(Tray *tray, int height) {
    int top = tray->places[tray->page] / tray->columns * tray->swatch_size.y;
    if (!tray->followed)
        tray->scroll.first = clamp(tray->scroll.first, top + tray->swatch_size.y - height, top);
    tray->followed = true;
}

static void draw_swatches(Tray *tray, Shell *shell, Rect area, const TrayArt *art) {
    Painter *painter = shell->painter;
    const Paints *page = &tray->palette.pages[tray->page];
    int side = swatch_side(painter);
    tray->columns = max_of(1, area.width / side);
    tray->swatch_size = (Point){area.width / tray->columns, side};
    tray->swatches = area;
    follow_choice(tray, max_of(area.height, side));
    Clip clip = scroll_begin(&tray->scroll, painter, area,
                             (page->count + tray->columns - 1) / tray->columns * side, side);
    for (int place = 0; place < page->count; place++) {
        Rect swatch = tray_swatch_area(tray, place);
        Rect tile = rect_centred(swatch, LARGE_TILE, LARGE_TILE);
        if (!rect_overlaps(swatch, area))
            continue;
        painter_note_target(painter, swatch,
                            paint_describe(&page->items[place], art->properties).title);
        tray_draw_swatch(shell, art, &page->items[place], tile);
        if (place == tray->places[tray->page]) {
            painter_outline(painter, rect_inset(tile, -1), COLOUR_WARNING);
            painter_outline(painter, rect_inset(tile, -2), COLOUR_ACCENT);
        }
    }
    scroll_end(&tray->scroll, painter, clip);
}

static void draw_note(Painter *painter, Rect room, Description description) {
    rect_cut_top(&room, MARGIN / 2);
    typeset_line(painter, rect_cut_top(&room, LINE_HEIGHT), description.title,
                 (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
    typeset_paragraph(painter, room, description.text, (TextStyle){.may_elide = true});
}

void compact_tray_draw(Tray *tray, Shell *shell, Rect area, const TrayArt *art) {
    Painter *painter = shell->painter;
    painter_fill(painter, area, COLOUR_PANEL);
    if (tray->focused)
        painter_outline(painter, area, COLOUR_ACCENT);
    area = rect_centred(area, area.width - 2 * MARGIN, area.height);
    draw_tabs(tray, painter, rect_cut_top(&area, touch_button_side(painter)));
    int note_height = NOTE_HEIGHT + (painter_is_narrow(painter) ? 0 : 2 * LINE_HEIGHT);
    draw_note(painter, rect_cut_bottom(&area, note_height),
              paint_describe(&tray->paint, art->properties));
    draw_swatches(tray, shell, area, art);
}
