#include "ui/shell/page.h"

#include "base/memory.h"
#include "base/number.h"

enum {
    TEXT_BYTES = 4096,
    ICON_GAP = 6,
    ICON_OVERHANG = 2, /* above and below its line */
    ICON_MARGIN = 16 + ICON_GAP,
    LABEL_GAP = 10,
    PAGE_LINE = LINE_HEIGHT + 1
};

void page_add(Page *page, Paragraph style, const char *format, ...) {
    char text[TEXT_BYTES] = "";
    va_list arguments;
    va_start(arguments, format);
    text_append_list(text, sizeof text, format, arguments);
    va_end(arguments);
    PageEntry entry = {.text = memory_duplicate(text, strlen(text) + 1, 1),
                       .colour = style.colour,
                       .icon = style.icon,
                       .tint = style.tint};
    text_copy(entry.label, sizeof entry.label, style.label ? style.label : "");
    ARRAY_PUSH(page->entries, entry);
    page->width = 0;
}

void page_text(Page *page, Colour colour, const char *text) {
    page_add(page, (Paragraph){.colour = colour}, "%s", text);
}

void page_gap(Page *page) {
    if (page->entries.count > 0)
        page_text(page, COLOUR_TEXT, "");
}

void page_heading(Page *page, const char *text) {
    page_gap(page);
    page_text(page, COLOUR_ACCENT, text);
}

void page_clear(Page *page) {
    for (int i = 0; i < page->entries.count; i++)
        free(page->entries.items[i].text);
    page->entries.count = page->lines.count = page->width = 0;
}

void page_free(Page *page) {
    page_clear(page);
    ARRAY_FREE(page->entries);
    ARRAY_FREE(page->lines);
}

static int margin_of(const Page *page, const PageEntry *entry) {
    if (entry->label[0])
        return page->label_width + LABEL_GAP;
    return entry->icon.width > 0 ? ICON_MARGIN : 0;
}

/* Every line leaves room for the scroll bar, so that its coming does not move the words. */
static const char *take_line(const Page *page, Painter *painter, PageLine line,
                             char text[LINE_BYTES]) {
    int margin = margin_of(page, &page->entries.items[line.entry]);
    return typeset_take_line(painter, line.start, page->width - SCROLL_BAR_WIDTH - margin, 1, text);
}

static int widest_label(const Page *page, Painter *painter) {
    int widest = 0;
    for (int i = 0; i < page->entries.count; i++)
        widest = max_of(widest, typeset_width(painter, page->entries.items[i].label, 1));
    return widest;
}

static void wrap(Page *page, Painter *painter, int width) {
    if (page->width == width && page->scale == painter_scale(painter))
        return;
    page->width = width;
    page->scale = painter_scale(painter);
    page->label_width = min_of(widest_label(page, painter), width / 2);
    page->lines.count = 0;
    for (int i = 0; i < page->entries.count; i++) {
        PageLine line = {i, page->entries.items[i].text};
        do {
            char text[LINE_BYTES];
            ARRAY_PUSH(page->lines, line);
            line.start = take_line(page, painter, line, text);
        } while (*line.start);
    }
}

int page_height(Page *page, Painter *painter, int width) {
    wrap(page, painter, width);
    bool is_clipped = layout_is_compact(painter) && page->lines.count > 0;
    return page->lines.count * PAGE_LINE + (is_clipped ? 2 * ICON_OVERHANG : 0);
}

static void draw_margin(Painter *painter, Rect margin, const PageEntry *entry) {
    Sprite icon = entry->icon;
    Rect place = rect_centred(margin, icon.width, icon.height);
    place.x -= ICON_GAP / 2;
    painter_stretch(painter, icon, place,
                    entry->tint == COLOUR_TEXT ? RGB_WHITE : painter_rgb(painter, entry->tint));
    typeset_line(painter, margin, entry->label,
                 (TextStyle){.colour = COLOUR_ACCENT, .may_elide = true});
}

static void draw_line(const Page *page, Painter *painter, Rect box, PageLine line) {
    const PageEntry *entry = &page->entries.items[line.entry];
    Rect margin = rect_cut_left(&box, margin_of(page, entry));
    if (line.start == entry->text)
        draw_margin(painter, margin, entry);
    char text[LINE_BYTES];
    take_line(page, painter, line, text);
    typeset_line(painter, box, text, (TextStyle){.colour = entry->colour});
}

static void draw_smoothly(Page *page, Painter *painter, Rect area) {
    Clip clip = scroll_begin(&page->scroll, painter, area, page_height(page, painter, area.width),
                             PAGE_LINE);
    for (int i = 0; i < page->lines.count; i++) {
        Rect box = {area.x, area.y + ICON_OVERHANG + i * PAGE_LINE - page->scroll.first, area.width,
                    PAGE_LINE};
        if (rect_overlaps(rect_inset(box, -ICON_OVERHANG), area))
            draw_line(page, painter, box, page->lines.items[i]);
    }
    scroll_end(&page->scroll, painter, clip);
}

void page_draw(Page *page, Painter *painter, Rect area) {
    if (layout_is_compact(painter)) {
        draw_smoothly(page, painter, area);
        return;
    }
    wrap(page, painter, area.width);
    Scroll *scroll = &page->scroll;
    scroll->total = page->lines.count;
    scroll->shown = clamp(area.height / PAGE_LINE, 0, scroll->total);
    scroll_by(scroll, 0);
    scroll_draw(scroll, painter, &area);
    for (int i = 0; i < scroll->shown; i++)
        draw_line(page, painter, rect_cut_top(&area, PAGE_LINE),
                  page->lines.items[scroll->first + i]);
}

bool page_press(Page *page, Action action) {
    Scroll *scroll = &page->scroll;
    int leaf = max_of(1, scroll_rows_shown(scroll) - 1);
    const int rows[ACTION_COUNT + 1] = {
        [ACTION_NORTH] = -1,
        [ACTION_SOUTH] = 1,
        [ACTION_WEST] = -leaf,
        [ACTION_EAST] = leaf,
        [ACTION_PAGE_UP] = -leaf,
        [ACTION_PAGE_DOWN] = leaf,
        [ACTION_FIRST] = -scroll->total,
        [ACTION_LAST] = scroll->total,
    };
    scroll_by_rows(scroll, rows[action]);
    return rows[action] != 0;
}
