#include "ui/screens/play/tapping.h"

#include "ui/screens/play/bag.h"
#include "ui/screens/play/look.h"
#include "ui/screens/play/risk_check.h"

/* Those of Rooms do nothing until they are struck. */
static bool sees_danger(const View *view) {
    return view->monsters.count > 0 && !view_has(view)->duels;
}

static bool step_needs_thought(Session *session, Command command) {
    const View *view = session_view(session);
    SceneOptions told = {0};
    session_foresee(session, command, &told);
    if (view_has(view)->forecasts && session->foresight.preview.refusal)
        return false;
    return told.preview || sees_danger(view) || !risk_allows_repeat(view, command);
}

static bool needs_thought(Route *route, Session *session, Point cell) {
    const View *view = session_view(session);
    if (point_distance(view->hero.at, cell) <= 1)
        return step_needs_thought(session, route_command_toward(view->hero.at, cell));
    route_lay(route, view, cell);
    return sees_danger(view) || !risk_is_plain_ground(view, cell) ||
           risk_leaves_little_food(view, route->cost);
}

static bool is_armed_on(const Tapping *tapping, Point cell) {
    return tapping->armed && point_equal(tapping->cell, cell);
}

static void tap_cell(Tapping *tapping, Route *route, Session *session, Shell *shell, Point cell) {
    bool over = session_is_over(session);
    tapping->armed = !is_armed_on(tapping, cell) && (over || needs_thought(route, session, cell));
    tapping->cell = cell;
    if (tapping->armed)
        audio_play(shell->audio, SOUND_MENU_MOVE);
    else if (!over)
        route_follow(route, session, shell, cell);
}

/* A cell that is picked from afar, in a list or on the whole map, is first brought into view. */
static void pick_cell(Tapping *tapping, Route *route, Session *session, Shell *shell, Point cell) {
    if (is_armed_on(tapping, cell) && !session->host.whole_level) {
        tap_cell(tapping, route, session, shell, cell);
        return;
    }
    *tapping = (Tapping){.armed = true, .cell = cell};
    host_show_cell(&session->host, cell);
}

/* What is aimed is taken out at once. Anything else is read first, as one tap would spend it. */
static void tap_slot(Shell *shell, Session *session, int slot) {
    const Hero *hero = &session_view(session)->hero;
    if (slot < hero->bag_count && !session_is_over(session) &&
        view_has(session_view(session))->gear && run_slot_is_aimed(session->run, slot))
        shell_press(shell, (Press){.action = (Action)(ACTION_SLOT_1 + slot)});
    else
        bag_open_slot(shell, session, slot);
}

static void take_tap(Tapping *tapping, Route *route, Session *session, Shell *shell, SceneHit hit) {
    bool from_afar = hit.kind == HIT_SIGHT || (hit.kind == HIT_CELL && session->host.whole_level);
    if (from_afar)
        pick_cell(tapping, route, session, shell, hit.cell);
    else if (hit.kind == HIT_CELL)
        tap_cell(tapping, route, session, shell, hit.cell);
    else if (hit.kind == HIT_SLOT)
        tap_slot(shell, session, hit.index);
    else if (hit.kind == HIT_POTION)
        shell_press(shell, (Press){.action = ACTION_POTION});
}

static void take_long_press(Shell *shell, Session *session, SceneHit hit) {
    if (hit.kind == HIT_CELL || hit.kind == HIT_SIGHT)
        look_open_at(shell, session, hit.cell);
    else if (hit.kind == HIT_SLOT)
        bag_open_slot(shell, session, hit.index);
    else if (hit.kind == HIT_POTION)
        bag_open(shell, session);
}

void tapping_point(Tapping *tapping, Route *route, Session *session, Shell *shell,
                   Pointer pointer) {
    SceneHit hit = scene_hit(session->host.scene, pointer.pixel);
    bool taps = pointer.kind == POINTER_CLICK;
    if (taps && hit.kind == HIT_BUTTON && hit.index == ACTION_WAIT) {
        session->host.bare = false;
        scene_recentre(session->host.scene, shell->now);
        tap_cell(tapping, route, session, shell, session_view(session)->hero.at);
        return;
    }
    bool on_map = hit.kind == HIT_CELL || hit.kind == HIT_SIGHT || hit.kind == HIT_CARD;
    if ((taps && !on_map) || pointer.kind == POINTER_RIGHT_CLICK)
        tapping->armed = false;
    hit = host_point(&session->host, shell, pointer);
    if (taps)
        take_tap(tapping, route, session, shell, hit);
    else
        take_long_press(shell, session, hit);
}

static const char *plain_prompt(const Route *route, const View *view, Point cell) {
    int distance = point_distance(view->hero.at, cell);
    if (distance == 0)
        return "Tap again to wait.";
    if (distance == 1)
        return view_monster_at(view, cell) ? "Tap again to strike." : "Tap again to step there.";
    if (route->cost < 0 || route->path.count == 0)
        return "No safe way there is known.";
    bool arrives = point_equal(route->path.items[route->path.count - 1], cell);
    return arrives && !view_monster_at(view, cell) ? "Tap again to go there."
                                                   : "Tap again to go that way.";
}

void tapping_show(Tapping *tapping, Route *route, Session *session, SceneOptions *options) {
    route_show(route, session, tapping->cell, options);
    if (session_is_over(session))
        return;
    char *prompt = tapping->prompt;
    if (options->preview) {
        foresight_write_question(&session->foresight, prompt);
        text_append(prompt, LINE_SIZE, " Tap again.");
    } else {
        text_copy(prompt, LINE_SIZE, plain_prompt(route, session_view(session), tapping->cell));
    }
    options->prompt = prompt;
}
