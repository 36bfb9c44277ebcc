#include "ui/screens/menus/title.h"

#include "base/number.h"
#include "store/runs/summary_text.h"
#include "system/host.h"
#include "ui/screens/codex/codex.h"
#include "ui/screens/editor/levels.h"
#include "ui/screens/menus/backdrop.h"
#include "ui/screens/menus/daily.h"
#include "ui/screens/menus/past_runs.h"
#include "ui/screens/menus/saves.h"
#include "ui/screens/play/new_game.h"
#include "ui/screens/puzzles/chooser.h"
#include "ui/screens/puzzles/descent.h"
#include "ui/screens/settings/settings.h"
#include "ui/screens/shared/help.h"
#include "ui/screens/shared/journal.h"
#include "ui/shell/swipe.h"
#include "ui/shell/tiles.h"

enum { MENU_WIDTH = 170, DETAIL_HEIGHT = 28, ROOMY_HEIGHT = 320, MARGIN = 6 };
enum { UPRIGHT_MENU_WIDTH = 330, SIDEWAYS_MENU_WIDTH = 450 };

typedef struct {
    Backdrop backdrop;
    Menu menu;
    Swipe swipe;
    SavedRuns saves;
    int filled_at; /* the shell's `changes` */
} Title;

static void continue_newest(Choice choice) {
    saves_continue(choice.shell, &((Title *)choice.state)->saves.items[0]);
}

static void add_saves(Menu *menu, const SavedRuns *saves) {
    if (saves->count == 0)
        return;
    const SavedRun *newest = &saves->items[0];
    SummaryText text = summary_text(&newest->summary);
    char detail[3 * LINE_SIZE];
    text_format(detail, sizeof detail, "%s, %s", text.game, text.outcome);
    menu_add(menu,
             (MenuRow){.label = "Continue",
                       .emblem = "hero",
                       .detail = newest->status == SAVED_READY ? detail : newest->problem.message,
                       .outside_text = true,
                       .choose = continue_newest});
    text_format(detail, sizeof detail, "Choose among %d unfinished runs", saves->count);
    if (saves->count > 1)
        menu_add(menu, (MenuRow){.label = "Saved runs",
                                 .emblem = "item/satchel",
                                 .detail = detail,
                                 .open = saves_open});
}

static const MenuRow tutorial_offer = {.label = "First descent",
                                       .emblem = "item/map",
                                       .detail = "New here? Learn to play in five minutes",
                                       .open = descent_open};

static const MenuRow rows[] = {
    {.label = "New game",
     .emblem = "terrain/stairs-down",
     .detail = "The Deep Well, the Village Well, Cavern or Rooms",
     .open = new_game_open},
    {.label = "Daily dungeon",
     .emblem = "item/hourglass",
     .detail = "Today's Deep Well and hero, the same for everyone",
     .open = daily_open},
    {.label = "Puzzles",
     .emblem = "item/key",
     .detail = "Every move is shown, so find the way",
     .open = chooser_open},
    {.label = "Your levels",
     .emblem = "tool/paint",
     .detail = "Draw a level, or paste a share code",
     .open = levels_open},
    {.label = "First descent",
     .emblem = "item/map",
     .detail = "Nine small lessons, and then the Deep Well",
     .open = descent_open},
    {.label = "Watch the bot",
     .emblem = "item/windlass",
     .detail = "Take over whenever you like",
     .open = new_game_open_for_bot},
    {.label = "History",
     .emblem = "item/big-gold",
     .detail = "Past runs, best scores and replays",
     .open = past_runs_open},
    {.label = "Codex",
     .emblem = "item/note",
     .detail = "What you have met, your notes, feats and statistics",
     .open = codex_screen_open},
    {.label = "Settings",
     .emblem = "tool/details",
     .detail = "Display, sound and keys",
     .open = settings_open},
    {.label = "Help",
     .emblem = "item/owl-feather",
     .detail = "Keys and rules",
     .shortcut = ACTION_HELP,
     .open = help_open},
};

static void ask_for_file(Shell *shell) {
    (void)shell;
    host_ask_for_file();
}

static const MenuRow quit = {.label = "Quit",
                             .emblem = "terrain/stairs-up",
                             .shortcut = ACTION_QUIT,
                             .open = shell_close_all};
static const MenuRow open_file = {.label = "Open a file",
                                  .emblem = "item/map",
                                  .detail = "A save, a recording or a level",
                                  .open = ask_for_file};

static uint64_t newest_time(const SavedRuns *saves) {
    return saves->count > 0 ? saves->items[0].summary.played_at : 0;
}

/* Whatever was open meanwhile may have saved, ended or discarded a run. */
static Menu *filled_menu(Shell *shell, Title *title) {
    Menu *menu = &title->menu;
    if (title->filled_at == shell->changes)
        return menu;
    title->filled_at = shell->changes;
    SavedRuns saves = saved_runs_list();
    if (newest_time(&saves) != newest_time(&title->saves))
        menu->cursor = 0;
    ARRAY_FREE(title->saves);
    title->saves = saves;
    menu_clear(menu);
    add_saves(menu, &title->saves);
    bool offers_tutorial = !shell->settings.tutorial_offered;
    if (offers_tutorial)
        menu_add(menu, tutorial_offer);
    for (int i = 0; i < COUNT_OF(rows); i++)
        if (!offers_tutorial || rows[i].open != descent_open)
            menu_add(menu, rows[i]);
    menu_add(menu, host_is_page() ? open_file : quit);
    return menu;
}

static void draw_logo(Shell *shell, Rect *area) {
    Sprite logo = shell_sprite(shell, "ui/logo");
    int size = area->height >= ROOMY_HEIGHT ? 2 : 1;
    Rect sky = rect_cut_top(area, size > 1 ? area->height * 3 / 10 : logo.height + 2 * MARGIN);
    painter_stretch(shell->painter, logo, rect_centred(sky, logo.width * size, logo.height * size),
                    RGB_WHITE);
}

static TextStyle detail_style(const MenuRow *row) {
    return (TextStyle){.colour = COLOUR_ACCENT,
                       .align = ALIGN_CENTRE,
                       .outlined = true,
                       .may_elide = row->outside_text};
}

/* The tiles keep to the foot of the window, and the logo has what they leave. */
static void draw_compact(Shell *shell, Menu *menu) {
    Painter *painter = shell->painter;
    Sprite logo = shell_sprite(shell, "ui/logo");
    Rect area = rect_inset(painter_bounds(painter), MARGIN);
    const MenuRow *row = menu_current(menu);
    bool upright = painter_is_narrow(painter);
    Rect foot = rect_cut_bottom(&area, upright ? DETAIL_HEIGHT : LINE_HEIGHT + MARGIN / 2);
    rect_cut_top(&foot, MARGIN / 2);
    typeset_paragraph(painter, foot, row->detail, detail_style(row));
    int width = min_of(area.width, upright ? UPRIGHT_MENU_WIDTH : SIDEWAYS_MENU_WIDTH);
    int height = min_of(tiles_height(menu, painter, width), area.height - logo.height - MARGIN);
    Rect tiles = rect_centred(rect_cut_bottom(&area, height), width, height);
    painter_fill(painter, tiles, COLOUR_BACKDROP);
    tiles_draw(menu, painter, tiles);
    int size = area.height >= 2 * logo.height ? 2 : 1;
    area.height = min_of(area.height, (2 * size + 2) * logo.height);
    painter_stretch(painter, logo, rect_centred(area, logo.width * size, logo.height * size),
                    RGB_WHITE);
}

static void draw(Shell *shell, void *state) {
    Title *title = state;
    Painter *painter = shell->painter;
    backdrop_draw(&title->backdrop, shell);
    if (!shell_is_top(shell, title))
        return;
    Menu *menu = filled_menu(shell, title);
    if (layout_is_compact(painter)) {
        draw_compact(shell, menu);
        return;
    }
    Rect area = painter_bounds(painter);
    draw_logo(shell, &area);
    int height = min_of(menu_height(menu), area.height - DETAIL_HEIGHT);
    /* Low down, where the picture is darkest. */
    rect_cut_top(&area, (area.height - DETAIL_HEIGHT - height) * 2 / 3);
    menu_draw(menu, painter, rect_centred(rect_cut_top(&area, height), MENU_WIDTH, height));
    const MenuRow *row = menu_current(menu);
    typeset_line(painter, rect_inset(rect_cut_top(&area, DETAIL_HEIGHT), MARGIN), row->detail,
                 detail_style(row));
}

static void take_press(Shell *shell, void *state, Press press) {
    Title *title = state;
    Menu *menu = filled_menu(shell, title);
    if (press.action == ACTION_BACK)
        press.action = ACTION_LAST;
    if (press.action == ACTION_JOURNAL)
        journal_open(shell);
    else
        menu_press(menu, shell, title, press);
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Title *title = state;
    Menu *menu = filled_menu(shell, title);
    if (!swipe_point(&title->swipe, shell, pointer, &menu->scroll, NULL))
        menu_point(menu, shell, title, pointer);
}

static int advance(Shell *shell, void *state) {
    return swipe_advance(&((Title *)state)->swipe, shell);
}

static void destroy(void *state) {
    Title *title = state;
    backdrop_free(&title->backdrop);
    menu_free(&title->menu);
    ARRAY_FREE(title->saves);
}

void title_open(Shell *shell) {
    static const ScreenType type = {.context = INPUT_MENU,
                                    .covers = true,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .advance = advance,
                                    .destroy = destroy};
    Title *title = shell_open(shell, &type, sizeof *title);
    title->menu.centred = title->menu.brief = true;
}
