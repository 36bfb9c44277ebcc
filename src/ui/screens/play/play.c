#include "ui/screens/play/play.h"

#include "engine/campaigns/campaign.h"
#include "ui/screens/finale/finale.h"
#include "ui/screens/play/advice.h"
#include "ui/screens/play/aim.h"
#include "ui/screens/play/assistance.h"
#include "ui/screens/play/bag.h"
#include "ui/screens/play/buttons.h"
#include "ui/screens/play/ending.h"
#include "ui/screens/play/launch.h"
#include "ui/screens/play/leave.h"
#include "ui/screens/play/look.h"
#include "ui/screens/play/pause.h"
#include "ui/screens/play/risk_check.h"
#include "ui/screens/play/route.h"
#include "ui/screens/play/tapping.h"
#include "ui/screens/puzzles/menus.h"
#include "ui/screens/puzzles/puzzling.h"
#include "ui/screens/shared/help.h"
#include "ui/screens/shared/journal.h"

enum { WALK_STEP_MS = 55, ENDING_PAUSE_MS = 700, BUSY_POLL_MS = 50 };

typedef struct {
    Session session;
    Route route;
    Tapping tapping;
    bool has_hint;
    Command hint;
    Advising advising;
    Action lean; /* of the right stick */
} Play;

static Advice advice_for(Shell *shell, Play *play) {
    const View *view = session_view(&play->session);
    if (play->has_hint)
        return advice_on_hint(view, play->hint);
    Advice advice = view_is_puzzle(view) ? puzzling_advice(shell, &play->session) : (Advice){0};
    return advice.text[0] ? advice : advice_unasked(shell, &play->advising, view);
}

/* The finale plays once, over the end screen, which is there when it closes. */
static void open_ending(Shell *shell, Session *session) {
    if (session->attempt.kind != ATTEMPT_NONE) {
        attempt_open_result(shell, session);
        return;
    }
    bool is_first = !session->ending_shown;
    ending_open(shell, session);
    if (is_first && !shell->at_rest && finale_suits(session_view(session)))
        finale_open(shell, session_view(session));
}

static void draw(Shell *shell, void *state) {
    Play *play = state;
    Session *session = &play->session;
    SceneOptions options = {.kit_in_reach = true};
    SceneHit hit = scene_hit(session->host.scene, shell->pointer);
    bool in_hand = shell_is_top(shell, play) && !run_is_walking(session->run);
    bool armed = in_hand && play->tapping.armed;
    if (armed)
        tapping_show(&play->tapping, &play->route, session, &options);
    else if (in_hand && play->lean != ACTION_NONE)
        session_foresee(session, command_move((Direction)(play->lean - ACTION_NORTH)), &options);
    else if (in_hand && shell->pointing && hit.kind == HIT_CELL)
        route_show(&play->route, session, hit.cell, &options);
    Advice advice = advice_for(shell, play);
    if (in_hand && advice.text[0] && !options.prompt)
        options.prompt = advice.text;
    options.has_hint = advice.has_arrow;
    options.hint_move = advice.arrow;
    bool offers_wait = armed && point_equal(play->tapping.cell, session_view(session)->hero.at);
    ButtonWords words;
    ActionButtons buttons = play_buttons(shell, session, offers_wait, &words);
    session_draw(session, shell, options, &buttons);
}

bool play_press_aside(Shell *shell, Session *session, Action action) {
    const View *view = session_view(session);
    bool ends = action == ACTION_QUIT || (action == ACTION_GIVE_UP && view_has(view)->giving_up);
    if (host_press(&session->host, shell, action))
        return true;
    if (session_is_over(session) && (action == ACTION_MENU || ends))
        open_ending(shell, session);
    else if (action == ACTION_MENU)
        pause_open(shell, session);
    else if (ends)
        leave_ask(shell, session, action == ACTION_QUIT ? COMMAND_QUIT : COMMAND_GIVE_UP);
    else if (action == ACTION_HELP)
        help_open(shell);
    else if (action == ACTION_LOG)
        log_open(shell, &session->log);
    else if (action == ACTION_JOURNAL && story_of_view(view))
        journal_open_for(shell, view);
    else if (action == ACTION_REVEAL)
        session_toggle_reveal(session, shell);
    else if (action == ACTION_RELOAD &&
             (view->source == SOURCE_FILE || run_summary(session->run).level_path[0]))
        launch_reload(shell, session);
    else
        return false;
    return true;
}

static void move_or_wait(Shell *shell, Session *session, Press press) {
    Command command = press.action == ACTION_WAIT
                          ? (Command){.kind = COMMAND_WAIT}
                          : command_move((Direction)(press.action - ACTION_NORTH));
    if (press.repeat && !risk_allows_repeat(session_view(session), command))
        input_end_hold(shell->input);
    else
        risk_command(shell, session, command);
}

static void take_turn(Shell *shell, Play *play, Press press) {
    Session *session = &play->session;
    const View *view = session_view(session);
    bool has_gear = view_has(view)->gear;
    if (action_is_move(press.action) || press.action == ACTION_WAIT) {
        move_or_wait(shell, session, press);
    } else if (press.action == ACTION_HERO_MOVE && hero_info(view->hero.kind)->move) {
        aim_hero_move(shell, session);
    } else if (press.action == ACTION_PREVIEW && view_has(view)->forecasts) {
        aim_step(shell, session);
    } else if (press.action == ACTION_POTION && shell->tapping) {
        aim_potion(shell, session);
    } else if (press.action == ACTION_POTION) {
        risk_command(shell, session, (Command){.kind = COMMAND_POTION});
    } else if (action_is_slot(press.action) && has_gear) {
        aim_use_slot(shell, session, (int)(press.action - ACTION_SLOT_1));
    } else if (press.action == ACTION_DROP && has_gear) {
        bag_open_to_drop(shell, session);
    } else if (press.action == ACTION_EXPLORE) {
        run_explore(session->run);
    } else if (press.action == ACTION_HINT) {
        play->hint = run_hint(session->run);
        play->has_hint = true;
    } else {
        session_command(session, shell, (Command){.kind = COMMAND_NONE});
    }
}

/* Input during a fight or a walk only cuts it short. */
static bool interrupt(Shell *shell, Play *play) {
    Session *session = &play->session;
    bool fighting = scene_is_fighting(session->host.scene, shell->now);
    bool walking = run_is_walking(session->run);
    play->has_hint = false;
    if (fighting)
        scene_skip(session->host.scene);
    if (walking)
        run_stop_walking(session->run);
    return puzzling_interrupt(session) || fighting || walking;
}

static bool open_inspection(Shell *shell, Session *session, Action action) {
    const View *view = session_view(session);
    if (action == ACTION_LOOK)
        look_open(shell, session);
    else if (action == ACTION_BAG && view_has(view)->loot)
        bag_open(shell, session);
    else
        return false;
    return true;
}

static void take_press(Shell *shell, void *state, Press press) {
    Play *play = state;
    Session *session = &play->session;
    if (press.repeat && scene_is_fighting(session->host.scene, shell->now))
        return;
    play->tapping.armed = false;
    if (interrupt(shell, play) || assistance_ask(shell, session, press.action))
        return;
    if (puzzling_press(shell, session, press.action))
        return;
    if (play_press_aside(shell, session, press.action) ||
        open_inspection(shell, session, press.action)) {
        session_clear_notification(session, shell);
    } else if (!session_is_over(session)) {
        take_turn(shell, play, press);
    } else if (!run_is_open(session->run) &&
               (press.action == ACTION_OTHER || press.action == ACTION_HERO_MOVE ||
                press.action == ACTION_PREVIEW || press.action == ACTION_UNDO ||
                press.action == ACTION_RESTART)) {
        open_ending(shell, session);
    } else {
        /* Keys that are still being drummed must not fall on the end screen's choices. */
        session->stepped_at = shell->now;
    }
}

static void take_pointer(Shell *shell, void *state, Pointer pointer) {
    Play *play = state;
    Session *session = &play->session;
    bool clicks = pointer.kind == POINTER_CLICK || pointer.kind == POINTER_RIGHT_CLICK;
    if (clicks && interrupt(shell, play))
        return;
    if (pointer.touch) {
        tapping_point(&play->tapping, &play->route, session, shell, pointer);
        return;
    }
    play->tapping.armed = false;
    SceneHit hit = host_point(&session->host, shell, pointer);
    if (pointer.kind == POINTER_RIGHT_CLICK)
        shell_press(shell, (Press){.action = ACTION_MENU});
    else if (clicks && hit.kind == HIT_SLOT)
        bag_open_slot(shell, session, hit.index);
    else if (clicks && hit.kind == HIT_POTION)
        shell_press(shell, (Press){.action = ACTION_POTION});
    else if (clicks && hit.kind == HIT_CELL && !session_is_over(session))
        route_follow(&play->route, session, shell, hit.cell);
}

static int advance_walk(Shell *shell, Session *session) {
    if (scene_is_fighting(session->host.scene, shell->now))
        return BUSY_POLL_MS;
    int delay = shell_delay_until(shell, session->stepped_at + WALK_STEP_MS);
    if (delay > 0)
        return delay;
    session_walk(session, shell);
    return 0;
}

/* The last blow is seen before the end screen covers it. */
static int advance_to_ending(Shell *shell, Session *session) {
    bool waits = session_view(session)->state != STATE_QUIT && !shell->at_rest;
    if (waits && scene_is_busy(session->host.scene, shell->now))
        return BUSY_POLL_MS;
    int delay = waits ? shell_delay_until(shell, session->stepped_at + ENDING_PAUSE_MS) : 0;
    if (delay == 0)
        open_ending(shell, session);
    return delay;
}

static void show_next_note(Shell *shell, Session *session) {
    int note = 0;
    while (!(session->unread_notes & 1 << note))
        note++;
    session->unread_notes &= ~(1 << note);
    journal_show_note(shell, session_view(session), note);
}

static int advance(Shell *shell, void *state) {
    Play *play = state;
    Session *session = &play->session;
    int delay = delay_sooner(session_advance(session, shell), puzzling_advance(shell, session));
    shell->stale = shell->stale || play->lean != input_lean(shell->input);
    play->lean = input_lean(shell->input);
    if (!run_is_open(session->run))
        return session->ending_shown ? delay
                                     : delay_sooner(delay, advance_to_ending(shell, session));
    if (session->unread_notes)
        show_next_note(shell, session);
    else if (run_is_walking(session->run))
        delay = delay_sooner(delay, advance_walk(shell, session));
    return delay;
}

static bool is_unsaved(void *state, Error *cause) {
    const Session *session = &((Play *)state)->session;
    Run *run = session->run;
    if (session->attempt.kind != ATTEMPT_NONE)
        return false;
    bool saved = run_is_saved(run);
    *cause = run_save_problem(run);
    return !saved;
}

static void destroy(void *state) {
    Play *play = state;
    session_free(&play->session);
    ARRAY_FREE(play->route.path);
}

Session *play_open(Shell *shell, Run *run) {
    static const ScreenType type = {.context = INPUT_PLAY,
                                    .covers = true,
                                    .takes_gestures = true,
                                    .draw = draw,
                                    .press = take_press,
                                    .point = take_pointer,
                                    .advance = advance,
                                    .is_unsaved = is_unsaved,
                                    .destroy = destroy};
    Play *play = shell_open(shell, &type, sizeof *play);
    session_start(&play->session, shell, run);
    return &play->session;
}

const Session *play_session(const Shell *shell) {
    for (int i = 0; i < shell->screens.count; i++)
        if (shell->screens.items[i].type->draw == draw)
            return &((const Play *)shell->screens.items[i].state)->session;
    return NULL;
}
