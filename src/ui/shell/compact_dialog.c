#include "ui/shell/compact_dialog.h"

#include "base/number.h"
#include "ui/draw/touch_button.h"
#include "ui/shell/tiles.h"

enum { GAP = 6, SMALL_PANEL = 360, LARGE_PANEL = 660, LEAST_ABREAST = 420 };
/* As much as any phone has sideways, so that there a menu stays put as its page changes. */
enum { PAIRED_HEIGHT = 320 };
enum { FEW_ROWS = 4, FORM_ROWS = 8 };

static bool is_form(const Menu *menu) {
    for (int i = 0; i < menu->rows.count; i++)
        if (menu->rows.items[i].adjust)
            return true;
    return false;
}

/* The same for every row, so that nothing moves with the cursor. */
static int detail_height(const Menu *menu, Painter *painter, int width) {
    int height = 0;
    for (int i = 0; i < menu->rows.count && menu->brief; i++)
        height = max_of(height, typeset_height(painter, menu->rows.items[i].detail, width, 1));
    return height > 0 ? height + GAP : 0;
}

/* All but the menu. */
static int reading_height(const CompactContent *content, Painter *painter, int width) {
    return content->banner_height + page_height(content->page, painter, width) +
           detail_height(content->menu, painter, width);
}

static Rect draw_reading(const CompactContent *content, Painter *painter, Rect room) {
    Rect banner = rect_cut_top(&room, content->banner_height);
    Rect detail = rect_cut_bottom(&room, detail_height(content->menu, painter, room.width));
    page_draw(content->page, painter, room);
    if (detail.height > 0) {
        painter_fill(painter, rect_centred(rect_cut_top(&detail, GAP), room.width, 1),
                     COLOUR_RAISED);
        typeset_paragraph(painter, detail, menu_current(content->menu)->detail,
                          (TextStyle){.colour = COLOUR_MUTED});
    }
    return banner;
}

/* A form's rows come and go, and those above them must stay under the finger. */
static int menu_share(const CompactContent *content, Painter *painter, Rect room, int reading) {
    int wanted = tiles_height(content->menu, painter, room.width);
    if (content->paired && is_form(content->menu))
        return min_of(FORM_ROWS * touch_button_side(painter), room.height * 11 / 20);
    if (content->paired)
        return min_of(wanted, room.height * 2 / 5);
    return min_of(wanted, max_of(room.height - reading, room.height / 2));
}

static Rect draw_stacked(Border *border, Shell *shell, CompactContent content) {
    Painter *painter = shell->painter;
    Rect room = border_room(shell, content.border.width);
    int reading = reading_height(&content, painter, room.width);
    int gap = reading > 0 && content.menu->rows.count > 0 ? GAP : 0;
    int menu = menu_share(&content, painter, room, reading + gap);
    bool keeps_size = content.border.content_height > 0;
    if (keeps_size && (!content.paired || is_form(content.menu)))
        content.border.content_height = room.height;
    else
        content.border.content_height = max_of(reading, content.border.content_height) + gap + menu;
    room = border_draw(border, shell, content.border);
    int above = room.height - gap - menu;
    Rect banner = draw_reading(
        &content, painter, rect_cut_top(&room, content.paired ? above : min_of(reading, above)));
    rect_cut_top(&room, gap);
    tiles_draw(content.menu, painter, room);
    return banner;
}

static Rect draw_abreast(Border *border, Shell *shell, CompactContent content) {
    Painter *painter = shell->painter;
    Rect room = border_room(shell, content.border.width);
    int menu_width = room.width * (is_form(content.menu) ? 10 : 9) / 20;
    if (content.paired)
        content.border.content_height = max_of(content.border.content_height, PAIRED_HEIGHT);
    content.border.content_height = max_of(
        max_of(content.border.content_height, tiles_height(content.menu, painter, menu_width)),
        reading_height(&content, painter, room.width - menu_width - 2 * GAP));
    room = border_draw(border, shell, content.border);
    tiles_draw(content.menu, painter, rect_cut_right(&room, menu_width));
    rect_cut_right(&room, 2 * GAP);
    return draw_reading(&content, painter, room);
}

/* A line or two above a menu is no reason to halve its width. */
static bool needs_two_sides(const Shell *shell, const CompactContent *content) {
    Rect room = border_room(shell, content->border.width);
    if (content->menu->rows.count == 0 || border_room(shell, LARGE_PANEL).width < LEAST_ABREAST)
        return false;
    if (content->paired)
        return true;
    int reading = reading_height(content, shell->painter, room.width);
    return reading > room.height / 4 &&
           reading + GAP + tiles_height(content->menu, shell->painter, room.width) > room.height;
}

Rect compact_dialog_draw(Border *border, Shell *shell, CompactContent content) {
    content.menu->brief = content.paired;
    content.border.width = content.menu->rows.count > FEW_ROWS
                               ? LARGE_PANEL
                               : max_of(content.border.width, SMALL_PANEL);
    if (!needs_two_sides(shell, &content))
        return draw_stacked(border, shell, content);
    content.border.width = LARGE_PANEL;
    return draw_abreast(border, shell, content);
}
