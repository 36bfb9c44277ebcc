#include "ui/screens/codex/shelf.h"

#include "lore/showing.h"
#include "ui/scene/camera.h"
#include "ui/screens/codex/entry_page.h"
#include "ui/screens/shared/inset.h"
#include "ui/shell/compact_dialog.h"
#include "ui/shell/dialog.h"
#include "ui/shell/swipe.h"

enum { LIST_WIDTH = 160, GAP = 7, HEIGHT = 420, LEAST_PAGE_HEIGHT = 8 * LINE_HEIGHT };
enum { SHOWING_STEP_MS = 750, FRAME_MS = 16 };

const char *const shelf_titles[ENTRY_CLASS_COUNT] = {"Monsters", "Items", "Blessings", "Regions"};
const char *const shelf_icons[ENTRY_CLASS_COUNT] = {"monster/rat", "item/grapple", "terrain/altar",
                                                    "terrain/stairs-down"};

typedef struct {
    const Records *records;
    EntryClass class;
    Menu menu;
    Page page;
    Border border;
    Swipe swipe;
    int row_read;  /* that the page and the showing are of */
    Game *showing; /* or NULL */
    uint32_t next_step_at;
    bool plays_on;
    Inset *inset;
} Shelf;

static void turn_to_cursor(Shell *shell, Shelf *shelf) {
    int member = menu_current(&shelf->menu)->index;
    shelf->row_read = shelf->menu.cursor;
    page_clear(&shelf->page);
    shelf->page.scroll.first = 0;
    entry_page_fill(&shelf->page, shell, shelf->records, shelf->class, member);
    game_destroy(shelf->showing);
    shelf->showing = NULL;
    shelf->plays_on =
        shelf->class == ENTRY_MONSTER && shelf->records->codex.learning.met[ENTRY_MONSTER][member];
    if (!shelf->plays_on)
        return;
    shelf->showing = showing_create((MonsterKind)member,
                                    entry_home(&shelf->records->census, (MonsterKind)member));
    shelf->next_step_at = shell->now + SHOWING_STEP_MS;
    inset_show(shelf->inset, game_view(shelf->showing));
}

static void show_again(Choice choice) {
    turn_to_cursor(choice.shell, choice.state);
}

/* It plays once, so that the game can sleep. */
static int advance(Shell *shell, void *state) {
    Shelf *shelf = state;
    if (shelf->row_read != shelf->menu.cursor)
        turn_to_cursor(shell, shelf);
    if (shelf->plays_on && shell_delay_until(shell, shelf->next_step_at) == 0) {
        shelf->plays_on = showing_step(shelf->showing);
        shelf->next_step_at = shell->now + SHOWING_STEP_MS;
        shell->stale = true;
        if (shelf->plays_on)
            inset_step(shelf->inset, game_view(shelf->showing), shell->now);
    }
    return delay_sooner(shelf->plays_on ? shell_delay_until(shell, shelf->next_step_at) : NEVER,
                        swipe_advance(&shelf->swipe, shell));
}

static int cell_size_in(const Shelf *shelf, Rect room) {
    const View *view = game_view(shelf->showing);
    bool is_roomy = room.height >= 2 * view->height * TILE + LEAST_PAGE_HEIGHT &&
                    room.width > 2 * view->width * TILE;
    return is_roomy ? 2 * TILE : TILE;
}

static void draw_showing(Shell *shell, Shelf *shelf, Rect *room, int size) {
    const View *view = game_view(shelf->showing);
    Rect strip = rect_cut_top(room, view->height * size + GAP);
    Rect board = {strip.x + 1, strip.y + 1, view->width * size, view->height * size};
    if (inset_draw(shelf->inset, board, view, shell->now, shell->settings.reduced_motion))
        shell->next_frame = delay_sooner(shell->next_frame, FRAME_MS);
}

static void draw_compact(Shell *shell, Shelf *shelf, BorderContent border) {
    CompactContent content = {border, &shelf->menu, &shelf->page, .paired = true};
    Rect room = border_room(shell, border.width);
    if (painter_is_narrow(shell->painter))
        room.height = room.height * 3 / 5;
    else
        room.width /= 2;
    int size = shelf->showing ? cell_size_in(shelf, room) : 0;
    if (shelf->showing)
        content.banner_height = game_view(shelf->showing)->height * size + GAP;
    Rect banner = compact_dialog_draw(&shelf->border, shell, content);
    if (shelf->showing)
        draw_showing(shell, shelf, &banner, size);
}

static void draw(Shell *shell, void *state) {
    Shelf *shelf = state;
    BorderContent content = {.title = shelf_titles[shelf->class],
                             .icon = shell_sprite(shell, "ui/book"),
                             .width = DIALOG_WIDE,
                             .content_height = HEIGHT};
    if (layout_is_compact(shell->painter)) {
        draw_compact(shell, shelf, content);
        return;
    }
    BorderHint *hint = content.hints;
    if (shelf->showing)
        *hint++ = (BorderHint){input_label(shell->input, ACTION_CONFIRM), "Play it again"};
    if (shelf->page.scroll.total > shelf->page.scroll.shown)
        *hint = (BorderHint){{"← →"}, "Turn the page"};
    Rect room = border_draw(&shelf->border, shell, content);
    menu_draw(&shelf->menu, shell->painter, rect_cut_left(&room, LIST_WIDTH));
    painter_fill(shell->painter, rect_centred(rect_cut_left(&room, 2 * GAP), 1, room.height),
                 COLOUR_RAISED);
    if (shelf->showing)
        draw_showing(shell, shelf, &room, cell_size_in(shelf, room));
    page_draw(&shelf->page, shell->painter, room);
}

static void take_press(Shell *shell, void *state, Press press) {
    Shelf *shelf = state;
    if (press.action == ACTION_BACK)
        shell_close(shell);
    else if (!menu_press(&shelf->menu, shell, shelf, press))
        page_press(&shelf->page, press.action);
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Shelf *shelf = state;
    if (swipe_point(&shelf->swipe, shell, pointer, &shelf->menu.scroll, &shelf->page.scroll))
        return;
    if (border_is_left_by(&shelf->border, pointer))
        shell_close(shell);
    else if (rect_contains(shelf->menu.area, pointer.at) ||
             !scroll_point(&shelf->page.scroll, pointer))
        menu_point(&shelf->menu, shell, shelf, pointer);
}

static void destroy(void *state) {
    Shelf *shelf = state;
    menu_free(&shelf->menu);
    page_free(&shelf->page);
    game_destroy(shelf->showing);
    inset_destroy(shelf->inset);
}

static void add_rows(Shell *shell, Shelf *shelf, bool met) {
    for (int member = 0; member < entry_end(shelf->class); member++) {
        if (!records_list(shelf->records, shelf->class, member) ||
            shelf->records->codex.learning.met[shelf->class][member] != met)
            continue;
        menu_add(&shelf->menu,
                 (MenuRow){.label = met ? entry_label(shelf->class, member).text : "Not yet met",
                           .icon = met ? entry_icon(shell, shelf->class, member) : (Sprite){0},
                           .index = member,
                           .choose = met ? show_again : NULL});
    }
}

void shelf_open(Shell *shell, const Records *records, EntryClass class) {
    static const ScreenType type = {.context = INPUT_MENU,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .advance = advance,
                                    .destroy = destroy};
    Shelf *shelf = shell_open(shell, &type, sizeof *shelf);
    shelf->records = records;
    shelf->class = class;
    shelf->inset = inset_create(shell->painter);
    add_rows(shell, shelf, true);
    add_rows(shell, shelf, false);
    turn_to_cursor(shell, shelf);
}
