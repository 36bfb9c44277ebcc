#include "ui/shell/dialog.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/shell/compact_dialog.h"
#include "ui/shell/swipe.h"

enum { GAP = 7 };
/* A tap that comes sooner than this after an unasked question was meant for the map. */
enum { UNNOTICED_MS = 400 };

typedef struct {
    const DialogType *type;
    void *state;
    Dialog dialog;
    bool filled;
    int row_read; /* that the page last followed */
    Border border;
    Rect banner; /* as last drawn in the compact layout */
    Swipe swipe;
    uint32_t opened_at;
} DialogScreen;

static Dialog *filled_dialog(Shell *shell, DialogScreen *screen) {
    Dialog *dialog = &screen->dialog;
    const MenuRow *row = menu_current(&dialog->menu);
    if (row && !row->choose && !row->open && screen->type->menu_width > 0 &&
        screen->row_read != dialog->menu.cursor) {
        screen->row_read = dialog->menu.cursor;
        screen->filled = false;
        dialog->page.scroll.first = 0;
    }
    if (!screen->filled) {
        page_clear(&dialog->page);
        menu_clear(&dialog->menu);
        screen->type->fill(shell, screen->state, dialog);
        screen->filled = true;
    }
    return dialog;
}

static bool page_overflows(const Dialog *dialog) {
    return dialog->page.scroll.total > dialog->page.scroll.shown;
}

/* The heights of a dialog's parts, from the top. Each includes the gap that sets it apart. */
typedef struct {
    int page, menu, detail;
} Heights;

/* The same for every row, so that the panel keeps its size as the cursor moves. */
static int detail_height(const Menu *menu, Painter *painter, int width) {
    int height = 0;
    for (int i = 0; i < menu->rows.count; i++)
        height = max_of(height, typeset_height(painter, menu->rows.items[i].detail, width, 1));
    return height > 0 ? height + GAP : 0;
}

/* Where room is short, the page gives way first, but keeps up to half. */
static Heights share_room(Dialog *dialog, Painter *painter, Rect room) {
    Heights heights = {.page = page_height(&dialog->page, painter, room.width),
                       .menu = menu_height(&dialog->menu),
                       .detail = detail_height(&dialog->menu, painter, room.width)};
    if (heights.page > 0 && heights.menu > 0)
        heights.page += GAP;
    heights.detail = min_of(heights.detail, room.height / 2);
    int left = room.height - heights.detail;
    heights.page = min_of(heights.page, max_of(left - heights.menu, left / 2));
    heights.menu = min_of(heights.menu, left - heights.page);
    return heights;
}

static void add_hints(BorderContent *content, InputLabel choose, const MenuRow *row, bool scrolls) {
    BorderHint *hint = content->hints;
    if (row && (row->choose || row->open))
        *hint++ = (BorderHint){choose, "Choose"};
    if (row && row->adjust)
        *hint = (BorderHint){{"← →"}, "Change"};
    else if (scrolls)
        *hint = (BorderHint){{"← →"}, "Turn the page"};
}

static void draw_detail(Painter *painter, Rect area, const MenuRow *row) {
    rect_cut_top(&area, GAP / 2);
    painter_fill(painter, rect_cut_top(&area, 1), COLOUR_RAISED);
    rect_cut_top(&area, GAP / 2);
    typeset_paragraph(painter, area, row->detail, (TextStyle){.may_elide = row->outside_text});
}

/* Returns the room for content that would like to be `height` high. */
static Rect draw_border(Shell *shell, DialogScreen *screen, int height, bool scrolls) {
    const Dialog *dialog = &screen->dialog;
    BorderContent content = {.title = dialog->title,
                             .icon = dialog->icon,
                             .width = screen->type->width,
                             .content_height = max_of(height, screen->type->least_height),
                             .keeps_map_clear = screen->type->keeps_map_clear};
    add_hints(&content, question_answer_label(shell, screen->type->question),
              menu_current(&dialog->menu), scrolls);
    return border_draw(&screen->border, shell, content);
}

static void draw_stacked(Shell *shell, DialogScreen *screen, Rect room) {
    Dialog *dialog = &screen->dialog;
    Painter *painter = shell->painter;
    Heights heights = share_room(dialog, painter, room);
    room = draw_border(shell, screen, heights.page + heights.menu + heights.detail,
                       heights.page < page_height(&dialog->page, painter, room.width));
    Rect page = rect_cut_top(&room, heights.page);
    page.height -= heights.page > 0 && heights.menu > 0 ? GAP : 0;
    page_draw(&dialog->page, painter, page);
    if (heights.detail > 0)
        draw_detail(painter, rect_cut_bottom(&room, heights.detail), menu_current(&dialog->menu));
    menu_draw(&dialog->menu, painter, room);
}

static void draw_side_by_side(Shell *shell, DialogScreen *screen, Rect room) {
    Dialog *dialog = &screen->dialog;
    Painter *painter = shell->painter;
    int menu_width = screen->type->menu_width;
    int height = page_height(&dialog->page, painter, room.width - menu_width - 2 * GAP);
    int banner_height = screen->type->banner_height;
    room = draw_border(shell, screen, banner_height + max_of(height, menu_height(&dialog->menu)),
                       banner_height + height > room.height);
    if (banner_height > 0)
        screen->type->draw_banner(shell, screen->state, rect_cut_top(&room, banner_height));
    menu_draw(&dialog->menu, painter, rect_cut_left(&room, menu_width));
    painter_fill(painter, rect_centred(rect_cut_left(&room, 2 * GAP), 1, room.height),
                 COLOUR_RAISED);
    page_draw(&dialog->page, painter, room);
}

static void draw_compact(Shell *shell, DialogScreen *screen) {
    const DialogType *type = screen->type;
    Dialog *dialog = &screen->dialog;
    CompactContent content = {.border = {.title = dialog->title,
                                         .icon = dialog->icon,
                                         .width = type->width,
                                         .content_height = type->least_height,
                                         .keeps_map_clear = type->keeps_map_clear},
                              .menu = &dialog->menu,
                              .page = &dialog->page,
                              .paired = type->menu_width > 0,
                              .banner_height = painter_is_narrow(shell->painter)
                                                   ? type->upright_banner_height
                                                   : type->sideways_banner_height};
    screen->banner = compact_dialog_draw(&screen->border, shell, content);
    if (content.banner_height > 0)
        type->draw_banner(shell, screen->state, screen->banner);
}

static void draw(Shell *shell, void *state) {
    DialogScreen *screen = state;
    Rect room = border_room(shell, screen->type->width);
    filled_dialog(shell, screen);
    screen->banner = (Rect){0};
    if (layout_is_compact(shell->painter))
        draw_compact(shell, screen);
    else if (screen->type->menu_width > 0)
        draw_side_by_side(shell, screen, room);
    else
        draw_stacked(shell, screen, room);
}

static bool closes(const DialogScreen *screen, Press press) {
    bool dismissed = press.action == ACTION_CONFIRM && screen->dialog.menu.rows.count == 0;
    return !press.repeat &&
           (dismissed || press.action == ACTION_BACK || press.action == screen->type->closed_by);
}

static void obey(Shell *shell, DialogScreen *screen, Press press) {
    Dialog *dialog = filled_dialog(shell, screen);
    screen->filled = false;
    if (screen->type->press && screen->type->press(shell, screen->state, dialog, press))
        return;
    bool turns_page = press.action == ACTION_PAGE_UP || press.action == ACTION_PAGE_DOWN;
    if (closes(screen, press))
        shell_close(shell);
    else if (press.action == screen->type->passes_down)
        dialog_pass_down((Choice){.shell = shell, .index = (int)press.action});
    else if ((turns_page && page_overflows(dialog)) ||
             !menu_press(&dialog->menu, shell, screen->state, press))
        page_press(&dialog->page, press.action);
}

static void take_press(Shell *shell, void *state, Press press) {
    DialogScreen *screen = state;
    obey(shell, screen, question_filter(shell, screen->type->question, press));
}

static bool comes_too_soon(const Shell *shell, const DialogScreen *screen, Pointer pointer) {
    return pointer.touch && screen->type->question == QUESTION_UNASKED &&
           shell->now - screen->opened_at < UNNOTICED_MS;
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    DialogScreen *screen = state;
    Dialog *dialog = filled_dialog(shell, screen);
    if (comes_too_soon(shell, screen, pointer) ||
        swipe_point(&screen->swipe, shell, pointer, &dialog->menu.scroll, &dialog->page.scroll))
        return;
    screen->filled = pointer.kind != POINTER_CLICK;
    bool on_banner = screen->type->tap_banner && rect_contains(screen->banner, pointer.at);
    bool on_menu = rect_contains(dialog->menu.area, pointer.at);
    if (border_is_left_by(&screen->border, pointer))
        obey(shell, screen, (Press){.action = ACTION_BACK});
    else if (on_banner && pointer.kind == POINTER_CLICK)
        screen->type->tap_banner(shell, screen->state, pointer.at);
    else if (on_menu || !scroll_point(&dialog->page.scroll, pointer))
        menu_point(&dialog->menu, shell, screen->state, pointer);
}

static bool intercept(Shell *shell, void *state, const SDL_Event *event) {
    DialogScreen *screen = state;
    bool kept = screen->type->intercept &&
                screen->type->intercept(shell, screen->state, filled_dialog(shell, screen), event);
    screen->filled &= !kept;
    return kept;
}

static int advance(Shell *shell, void *state) {
    DialogScreen *screen = state;
    int delay = NEVER;
    if (screen->type->advance) {
        delay = screen->type->advance(shell, screen->state);
        screen->filled &= !shell->stale;
    }
    return delay_sooner(delay, swipe_advance(&screen->swipe, shell));
}

static void destroy(void *state) {
    DialogScreen *screen = state;
    if (screen->type->destroy)
        screen->type->destroy(screen->state);
    free(screen->state);
    page_free(&screen->dialog.page);
    menu_free(&screen->dialog.menu);
}

static const ScreenType dialog_screen = {
    .context = INPUT_MENU,
    .takes_gestures = true,
    .draw = draw,
    .press = take_press,
    .point = take_pointer,
    .intercept = intercept,
    .advance = advance,
    .destroy = destroy,
};

void *dialog_open(Shell *shell, const DialogType *type, size_t state_size) {
    DialogScreen *screen = shell_open(shell, &dialog_screen, sizeof *screen);
    screen->type = type;
    screen->opened_at = shell->now;
    screen->state = state_size > 0 ? memory_zeroed(1, state_size) : NULL;
    return screen->state;
}

bool dialog_is_top(const Shell *shell, const DialogType *type) {
    Screen top = shell_top(shell);
    return top.type == &dialog_screen && ((const DialogScreen *)top.state)->type == type;
}

bool dialog_top_keeps_map_clear(const Shell *shell) {
    Screen top = shell_top(shell);
    return top.type == &dialog_screen && ((const DialogScreen *)top.state)->type->keeps_map_clear;
}

void dialog_start_at(Shell *shell, int row, int line) {
    DialogScreen *screen = shell_top(shell).state;
    screen->dialog.menu.cursor = row;
    screen->dialog.page.scroll.first = line;
}

void dialog_set_title(Dialog *dialog, const char *title) {
    text_copy_plain(dialog->title, sizeof dialog->title, title, strlen(title));
}

void dialog_set_heading(Dialog *dialog, const Shell *shell, const char *icon, const char *title) {
    dialog->icon = shell_sprite(shell, icon);
    dialog_set_title(dialog, title);
}

void dialog_dismiss(Choice choice) {
    shell_close(choice.shell);
}

void dialog_pass_down(Choice choice) {
    shell_close(choice.shell);
    shell_press(choice.shell, (Press){.action = (Action)choice.index});
}

typedef struct {
    char title[LINE_SIZE];
    char text[2 * sizeof(Error)];
} Notice;

static void fill_message(Shell *shell, void *state, Dialog *dialog) {
    const Notice *message = state;
    dialog_set_heading(dialog, shell, "intent/alert", message->title);
    page_text(&dialog->page, COLOUR_TEXT, message->text);
}

void dialog_tell(Shell *shell, const char *title, const char *text) {
    static const DialogType type = {
        .width = DIALOG_MEDIUM, .passes_down = ACTION_RELOAD, .fill = fill_message};
    Notice *message = dialog_open(shell, &type, sizeof *message);
    text_copy(message->title, sizeof message->title, title);
    text_copy_plain(message->text, sizeof message->text, text, strlen(text));
}
