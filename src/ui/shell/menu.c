#include "ui/shell/menu.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/draw/widgets.h"
#include "ui/shell/tiles.h"

enum { ROW_HEIGHT = 15, ICON_ROW_HEIGHT = 18, MARKER_WIDTH = 12, ARROW_WIDTH = 14, GAP = 5 };

static const char *keep(const char *text) {
    return text ? memory_duplicate(text, strlen(text) + 1, 1) : memory_zeroed(1, 1);
}

void menu_add(Menu *menu, MenuRow row) {
    row.label = keep(row.label);
    row.value = keep(row.value);
    row.detail = keep(row.detail);
    ARRAY_PUSH(menu->rows, row);
    menu->tiling.scale = 0;
}

void menu_clear(Menu *menu) {
    for (int i = 0; i < menu->rows.count; i++) {
        free((void *)menu->rows.items[i].label);
        free((void *)menu->rows.items[i].value);
        free((void *)menu->rows.items[i].detail);
    }
    menu->rows.count = 0;
}

void menu_free(Menu *menu) {
    menu_clear(menu);
    ARRAY_FREE(menu->rows);
    ARRAY_FREE(menu->tiling.tiles);
}

const MenuRow *menu_current(const Menu *menu) {
    int count = menu->rows.count;
    return count > 0 ? &menu->rows.items[min_of(menu->cursor, count - 1)] : NULL;
}

InputLabel menu_key_label(const Shell *shell, Action action) {
    return shell->touch ? (InputLabel){""} : input_label(shell->input, action);
}

int choice_cycle(Choice choice, int value, int count) {
    return (value + choice.step + count) % count;
}

static bool has_icons(const Menu *menu) {
    for (int i = 0; i < menu->rows.count; i++)
        if (menu->rows.items[i].icon.width > 0)
            return true;
    return false;
}

static int row_height(const Menu *menu) {
    return has_icons(menu) ? ICON_ROW_HEIGHT : ROW_HEIGHT;
}

int menu_height(const Menu *menu) {
    return menu->rows.count * row_height(menu);
}

bool menu_row_is_enabled(const MenuRow *row) {
    return row->readable || row->choose || row->adjust || row->open;
}

static TextStyle style_of(const MenuRow *row, bool current) {
    Colour colour = current ? COLOUR_ACCENT : COLOUR_TEXT;
    return (TextStyle){.colour = menu_row_is_enabled(row) ? colour : COLOUR_MUTED,
                       .may_elide = row->outside_text};
}

/* Takes the value, between arrows if it can be adjusted, off the right of `box`. */
static void draw_value(Menu *menu, Painter *painter, Rect *box, const MenuRow *row, bool current) {
    TextStyle arrow = {.colour = current ? COLOUR_ACCENT : COLOUR_MUTED, .align = ALIGN_CENTRE};
    TextStyle style = style_of(row, current);
    if (row->adjust)
        typeset_line(painter, rect_cut_right(box, ARROW_WIDTH), "▶", arrow);
    else
        rect_cut_right(box, GAP);
    if (!row->adjust && !current)
        style.colour = COLOUR_MUTED;
    int width = min_of(typeset_width(painter, row->value, 1), box->width * 2 / 3);
    typeset_line(painter, rect_cut_right(box, width), row->value, style);
    Rect left = rect_cut_right(box, row->adjust ? ARROW_WIDTH : GAP);
    if (row->adjust)
        typeset_line(painter, left, "◀", arrow);
    if (current)
        menu->arrow = left;
}

/* Takes the tick box off the right of `room`. */
static void draw_box(Menu *menu, Painter *painter, Rect *room, const MenuRow *row, bool current) {
    widget_tick_box(painter, rect_cut_right(room, ARROW_WIDTH + GAP), row->box == BOX_TICKED,
                    current);
    if (current)
        menu->arrow = (Rect){0};
}

static void draw_centred_row(Painter *painter, Rect box, const MenuRow *row, bool current) {
    TextStyle style = style_of(row, current);
    style.align = ALIGN_CENTRE;
    style.outlined = true;
    typeset_line(painter, box, row->label, style);
    if (!current)
        return;
    box = rect_centred(box, typeset_width(painter, row->label, 1) + 2 * (MARKER_WIDTH + GAP),
                       box.height);
    typeset_line(painter, rect_cut_left(&box, MARKER_WIDTH), "▶", style);
    typeset_line(painter, rect_cut_right(&box, MARKER_WIDTH), "◀", style);
}

static void draw_row(Menu *menu, Painter *painter, Rect box, int index) {
    const MenuRow *row = &menu->rows.items[index];
    bool current = index == menu->cursor;
    if (menu->centred) {
        draw_centred_row(painter, box, row, current);
        return;
    }
    if (current)
        painter_fill(painter, box, COLOUR_RAISED);
    typeset_line(painter, rect_cut_left(&box, MARKER_WIDTH), current ? "▶" : "",
                 (TextStyle){.colour = COLOUR_ACCENT, .align = ALIGN_CENTRE});
    if (box.height == ICON_ROW_HEIGHT) {
        Rect place = rect_centred(rect_cut_left(&box, ICON_ROW_HEIGHT + GAP), row->icon.width + GAP,
                                  row->icon.height);
        painter_sprite(painter, row->icon, (Point){place.x, place.y});
    }
    if (row->box == BOX_NONE)
        draw_value(menu, painter, &box, row, current);
    else
        draw_box(menu, painter, &box, row, current);
    typeset_line(painter, box, row->label, style_of(row, current));
}

/* The wheel may scroll the cursor out of sight, so it is followed only when it moves. */
static void follow_cursor(Menu *menu) {
    Scroll *scroll = &menu->scroll;
    menu->cursor = clamp(menu->cursor, 0, menu->rows.count - 1);
    if (menu->followed != menu->cursor + 1)
        scroll->first = clamp(scroll->first, menu->cursor - scroll->shown + 1, menu->cursor);
    menu->followed = menu->cursor + 1;
    scroll_by(scroll, 0);
}

void menu_draw(Menu *menu, Painter *painter, Rect area) {
    int height = row_height(menu);
    Scroll *scroll = &menu->scroll;
    scroll->total = menu->rows.count;
    scroll->shown = clamp(area.height / height, 0, scroll->total);
    follow_cursor(menu);
    area.height = scroll->shown * height;
    scroll_draw(scroll, painter, &area);
    menu->area = area;
    menu->tiling.drawn = false;
    for (int i = 0; i < scroll->shown; i++)
        draw_row(menu, painter, rect_cut_top(&area, height), scroll->first + i);
}

/* A `step` of 0 chooses the row; any other adjusts it. */
static void activate(const Menu *menu, Shell *shell, void *state, int step) {
    const MenuRow *row = menu_current(menu);
    Choice choice = {shell, state, row->index, step ? step : 1};
    audio_play(shell->audio, menu_row_is_enabled(row) ? SOUND_MENU_PICK : SOUND_BUMP);
    if (row->open)
        row->open(shell);
    else if (row->choose && !step)
        row->choose(choice);
    else if (row->adjust)
        row->adjust(choice);
}

static bool move_cursor(Menu *menu, Shell *shell, Press press) {
    int count = menu->rows.count;
    int leaf = max_of(1, scroll_rows_shown(&menu->scroll) - 1);
    const int steps[ACTION_COUNT + 1] = {
        [ACTION_NORTH] = -1,       [ACTION_SOUTH] = 1,      [ACTION_PAGE_UP] = -leaf,
        [ACTION_PAGE_DOWN] = leaf, [ACTION_FIRST] = -count, [ACTION_LAST] = count,
    };
    if (!steps[press.action])
        return false;
    int cursor = menu->cursor + steps[press.action];
    bool wraps = action_is_move(press.action) && !press.repeat;
    cursor = wraps ? (cursor + count) % count : clamp(cursor, 0, count - 1);
    if (cursor != menu->cursor)
        audio_play(shell->audio, SOUND_MENU_MOVE);
    menu->cursor = cursor;
    menu->followed = 0;
    return true;
}

static bool find_shortcut(Menu *menu, Action action) {
    for (int i = 0; i < menu->rows.count; i++) {
        if (menu->rows.items[i].shortcut == action) {
            menu->cursor = i;
            return true;
        }
    }
    return false;
}

bool menu_press(Menu *menu, Shell *shell, void *state, Press press) {
    const MenuRow *row = menu_current(menu);
    if (!row)
        return false;
    if (move_cursor(menu, shell, press))
        return true;
    int step = (press.action == ACTION_EAST) - (press.action == ACTION_WEST);
    bool acts = step ? row->adjust != NULL
                     : !press.repeat &&
                           (press.action == ACTION_CONFIRM || find_shortcut(menu, press.action));
    if (acts)
        activate(menu, shell, state, step);
    return acts;
}

static int step_of_click(const Menu *menu, Point at) {
    if (!menu_current(menu)->adjust)
        return 0;
    if (rect_contains(menu->arrow, at))
        return -1;
    return at.x >= menu->area.x + menu->area.width - ARROW_WIDTH;
}

/* A long press only moves the cursor, to have the row's detail shown. So does the first tap on a
 * value whose detail is not in sight. */
static bool point_at_tiles(Menu *menu, Shell *shell, void *state, Pointer pointer) {
    TileHit hit = tiles_hit(menu, pointer.at);
    if (hit.row < 0)
        return false;
    const MenuRow *row = &menu->rows.items[hit.row];
    bool only_reads =
        menu->brief && hit.row != menu->cursor && row->adjust && !row->choose && hit.step == 0;
    menu->cursor = hit.row;
    menu->followed = hit.row + 1;
    if (pointer.kind == POINTER_CLICK && !only_reads)
        activate(menu, shell, state, hit.step);
    return true;
}

bool menu_point(Menu *menu, Shell *shell, void *state, Pointer pointer) {
    if (scroll_point(&menu->scroll, pointer))
        return true;
    if (menu->tiling.drawn)
        return point_at_tiles(menu, shell, state, pointer);
    int row = menu->scroll.first + (pointer.at.y - menu->area.y) / row_height(menu);
    if (!rect_contains(menu->area, pointer.at) || row >= menu->rows.count)
        return false;
    menu->cursor = row;
    if (pointer.kind == POINTER_CLICK)
        activate(menu, shell, state, step_of_click(menu, pointer.at));
    return true;
}
