#include "ui/screens/play/look.h"

#include "ui/screens/play/fixtures.h"
#include "ui/screens/play/route.h"
#include "ui/screens/shared/hero_sheet.h"
#include "ui/shell/dialog.h"
#include "ui/shell/question.h"

typedef struct {
    Session *session;
    Point cursor;
    bool by_mouse; /* the camera must not chase the pointer */
    int sight;     /* the last that the cursor was on */
    Route route;
} Look;

static bool is_worth_a_look(ViewCell cell) {
    Terrain terrain = (Terrain)cell.terrain;
    return cell.item != ITEM_NONE || terrain_info(terrain)->ends_floor ||
           terrain == TERRAIN_SEALED_STAIRS || terrain == TERRAIN_ALTAR ||
           terrain == TERRAIN_PRIEST || fixture_verb(terrain);
}

/* The monsters, then the items and landmarks, then the hero. The caller frees them. */
static Points list_sights(const View *view) {
    Points sights = {0};
    for (int i = 0; i < view->monsters.count; i++)
        ARRAY_PUSH(sights, view->monsters.items[i].at);
    for (int i = 0; i < view->width * view->height; i++)
        if (is_worth_a_look(view->cells[i]))
            ARRAY_PUSH(sights, (Point){i % view->width, i / view->width});
    ARRAY_PUSH(sights, view->hero.at);
    return sights;
}

static void jump_to_sight(Look *look, int step) {
    Points sights = list_sights(run_view(look->session->run));
    for (int i = 0; i < sights.count && !point_equal(sights.items[look->sight], look->cursor); i++)
        if (point_equal(sights.items[i], look->cursor))
            look->sight = i;
    look->sight = (look->sight + step + sights.count) % sights.count;
    look->cursor = sights.items[look->sight];
    ARRAY_FREE(sights);
}

static bool can_travel(const Look *look) {
    return !session_is_over(look->session) &&
           !point_equal(look->cursor, session_view(look->session)->hero.at);
}

static bool can_read_gifts(const Look *look) {
    const Hero *hero = &session_view(look->session)->hero;
    return hero_info(hero->kind)->move && point_equal(look->cursor, hero->at);
}

static void fill_gifts(Shell *shell, void *state, Dialog *dialog) {
    const Hero *hero = state;
    dialog_set_heading(dialog, shell, "ui/blessing", "Your move and blessings");
    hero_sheet_add_gifts(&dialog->page, hero);
}

static void open_gifts(Shell *shell, const Hero *hero) {
    static const DialogType type = {.width = DIALOG_WIDE, .fill = fill_gifts};
    *(Hero *)dialog_open(shell, &type, sizeof *hero) = *hero;
}

static void draw(Shell *shell, void *state) {
    Look *look = state;
    SceneOptions options = {.looking = !look->by_mouse, .camera_stays = shell->touch};
    route_show(&look->route, look->session, look->cursor, &options);
    InputLabel move_keys = host_move_keys(shell);
    InputLabel next_key = input_label(shell->input, ACTION_LOOK);
    ActionButtons buttons = {{
        {.label = "Look around", .key = move_keys.text},
        {.action = ACTION_PAGE_DOWN,
         .label = "Next thing",
         .key = input_uses_pad(shell->input) ? NULL : next_key.text,
         .brief = "Next"},
        {.action = ACTION_CONFIRM,
         .label = can_travel(look) ? "Go there" : NULL,
         .brief = options.preview ? "Do it" : NULL},
        {.action = ACTION_CONFIRM,
         .label = can_read_gifts(look) ? "Blessings" : NULL,
         .icon = "ui/blessing"},
        {.action = ACTION_MAP, .label = "Map"},
        {.action = ACTION_BACK, .label = "Back"},
    }};
    session_draw(look->session, shell, options, &buttons);
}

static void move_cursor(Look *look, Direction direction) {
    Point next = point_step(look->cursor, direction);
    if (view_contains(session_view(look->session), next))
        look->cursor = next;
}

/* A finger moves the map, so in touch mode the camera does not follow the cursor by itself. */
static void keep_in_view(Shell *shell, Look *look) {
    Scene *scene = look->session->host.scene;
    if (!shell_is_top(shell, look))
        scene_recentre(scene, shell->now);
    else if (shell->touch)
        scene_show_cell(scene, look->cursor);
}

static void take_press(Shell *shell, void *state, Press press) {
    Look *look = state;
    press = question_filter(shell, QUESTION_ASKED, press);
    Action action = press.action;
    look->by_mouse = false;
    if (host_press(&look->session->host, shell, action))
        return;
    if (action_is_move(action))
        move_cursor(look, (Direction)(action - ACTION_NORTH));
    else if (action == ACTION_LOOK || action == ACTION_PAGE_DOWN || action == ACTION_PAGE_UP)
        jump_to_sight(look, action == ACTION_PAGE_UP ? -1 : 1);
    else if (action == ACTION_BACK || action == ACTION_CONFIRM)
        shell_close(shell);
    keep_in_view(shell, look);
    if (action == ACTION_CONFIRM && can_travel(look))
        route_follow(&look->route, look->session, shell, look->cursor);
    else if (action == ACTION_CONFIRM && can_read_gifts(look))
        open_gifts(shell, &session_view(look->session)->hero);
}

static void take_finger(Shell *shell, Look *look, Pointer pointer, SceneHit hit) {
    if (hit.kind != HIT_CELL && hit.kind != HIT_SIGHT)
        return;
    if (pointer.kind == POINTER_CLICK && point_equal(hit.cell, look->cursor)) {
        shell_press(shell, (Press){.action = ACTION_CONFIRM});
        return;
    }
    look->cursor = hit.cell;
    if (hit.kind == HIT_SIGHT)
        keep_in_view(shell, look);
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Look *look = state;
    SceneHit hit = host_point(&look->session->host, shell, pointer);
    if (pointer.touch) {
        take_finger(shell, look, pointer, hit);
    } else if (pointer.kind == POINTER_RIGHT_CLICK) {
        shell_close(shell);
    } else if (hit.kind == HIT_CELL) {
        look->cursor = hit.cell;
        look->by_mouse = true;
        if (pointer.kind == POINTER_CLICK)
            shell_press(shell, (Press){.action = ACTION_CONFIRM});
    }
}

static void destroy(void *state) {
    Look *look = state;
    ARRAY_FREE(look->route.path);
}

static Point nearest_monster_or_hero(const View *view) {
    Point nearest = view->hero.at;
    for (int i = 0; i < view->monsters.count; i++) {
        Point at = view->monsters.items[i].at;
        if (i == 0 || point_distance(view->hero.at, at) < point_distance(view->hero.at, nearest))
            nearest = at;
    }
    return nearest;
}

void look_open_at(Shell *shell, Session *session, Point cell) {
    static const ScreenType type = {.context = INPUT_MENU,
                                    .covers = true,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .destroy = destroy};
    Look *look = shell_open(shell, &type, sizeof *look);
    *look = (Look){.session = session, .cursor = cell};
    keep_in_view(shell, look);
}

void look_open(Shell *shell, Session *session) {
    look_open_at(shell, session, nearest_monster_or_hero(run_view(session->run)));
}
