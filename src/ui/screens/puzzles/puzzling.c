#include "ui/screens/puzzles/puzzling.h"

#include "engine/levels/built_in.h"
#include "ui/screens/play/play.h"
#include "ui/screens/puzzles/descent.h"
#include "ui/screens/puzzles/menus.h"

enum { POLL_MS = 25, ANSWER_STEP_MS = 600 };

Session *puzzling_open(Shell *shell, Run *run, Attempt attempt) {
    attempt.screens_beneath = shell->screens.count;
    Session *session = play_open(shell, run);
    session->attempt = attempt;
    attempt_begin(&session->attempt, run);
    if (shell->at_rest && session->attempt.par_search)
        pondering_wait(session->attempt.par_search);
    return session;
}

void puzzling_open_named(Shell *shell, const PuzzleName *name) {
    Bytes text = {0};
    puzzle_load(name, &text);
    ARRAY_PUSH(text, '\0');
    Level level = built_in_load(&(BuiltInMap){name->text, text.items});
    ARRAY_FREE(text);
    puzzling_open(shell, run_create_on((GameSetup){0}, &level),
                  (Attempt){.kind = ATTEMPT_NAMED, .name = *name});
}

void puzzling_leave(Shell *shell, const Session *session) {
    shell_close_down_to(shell, session->attempt.screens_beneath);
}

static void show_retraced(Shell *shell, Session *session) {
    host_show(&session->host, shell, run_view(session->run));
    session->foresight.known = false;
    session->health = session_view(session)->hero.health;
    session->unread_notes = 0;
    session->stepped_at = shell->now;
    audio_play(shell->audio, SOUND_MENU_MOVE);
}

/* A run that has been won is over for good, so another takes its place. */
static Session *start_again(Shell *shell, Session *session) {
    const Attempt *last = &session->attempt;
    if (run_is_open(session->run)) {
        shell_close_down_to(shell, last->screens_beneath + 1);
        run_restart(session->run);
        show_retraced(shell, session);
        return session;
    }
    puzzling_leave(shell, session);
    return puzzling_open(shell, run_create_again(session->run),
                         (Attempt){.kind = last->kind,
                                   .name = last->name,
                                   .lesson = last->lesson,
                                   .par = last->par,
                                   .helped = last->helped});
}

void puzzling_start_again(Shell *shell, Session *session) {
    start_again(shell, session);
}

void puzzling_show_answer(Shell *shell, Session *session) {
    session = start_again(shell, session);
    session->attempt.helped = true;
    coach_ask_answer(&session->attempt.coach, session->run);
}

static Action stand_in_for(const Shell *shell, Action action) {
    if (!input_uses_pad(shell->input) || shell->tapping ||
        input_label(shell->input, action).text[0])
        return action;
    if (action == ACTION_UNDO)
        return ACTION_EXPLORE;
    return action == ACTION_RESTART ? ACTION_GIVE_UP : action;
}

InputLabel puzzling_label(const Shell *shell, Action action) {
    if (shell->touch && (action == ACTION_UNDO || action == ACTION_RESTART))
        return action == ACTION_UNDO ? (InputLabel){"Undo"} : (InputLabel){"Restart"};
    return input_label(shell->input, stand_in_for(shell, action));
}

static bool press_in_puzzle(Shell *shell, Session *session, Action action) {
    bool open = run_is_open(session->run);
    if (action == stand_in_for(shell, ACTION_RESTART)) {
        puzzling_start_again(shell, session);
    } else if (action == stand_in_for(shell, ACTION_UNDO) && open) {
        run_undo(session->run);
        show_retraced(shell, session);
    } else if (action == ACTION_HINT && open) {
        session->attempt.helped = true;
        coach_ask_hint(&session->attempt.coach, session->run);
    } else {
        return action == ACTION_EXPLORE; /* nothing is left to find */
    }
    return true;
}

bool puzzling_press(Shell *shell, Session *session, Action action) {
    AttemptKind kind = session->attempt.kind;
    bool opens_menu = action == ACTION_MENU && !session->host.whole_level;
    if (kind == ATTEMPT_NONE)
        return false;
    if (view_is_puzzle(session_view(session)) && press_in_puzzle(shell, session, action))
        return true;
    if (action == ACTION_RELOAD && kind == ATTEMPT_TRIAL)
        puzzling_leave(shell, session);
    else if ((opens_menu || action == ACTION_QUIT) && run_is_open(session->run))
        attempt_open_pause(shell, session);
    else if (opens_menu || action == ACTION_QUIT)
        attempt_open_result(shell, session);
    else
        return false;
    return true;
}

bool puzzling_interrupt(Session *session) {
    Coach *coach = &session->attempt.coach;
    bool answering = coach->answering && (coach->search || coach_has_step(coach));
    coach_stop(coach);
    return answering;
}

int puzzling_advance(Shell *shell, Session *session) {
    Attempt *attempt = &session->attempt;
    Coach *coach = &attempt->coach;
    bool was_working = attempt->par_search != NULL;
    bool working = attempt_is_working(attempt);
    shell->stale |= coach_think(coach, session->run) || working != was_working;
    int delay = working || coach->search ? POLL_MS : NEVER;
    if (!coach_has_step(coach))
        return delay;
    if (shell_delay_until(shell, session->stepped_at + ANSWER_STEP_MS) == 0)
        session_command(session, shell, coach_take_step(coach));
    return delay_sooner(delay, shell_delay_until(shell, session->stepped_at + ANSWER_STEP_MS));
}

ActionButtons puzzling_buttons(const Shell *shell, const Session *session, const char *move_keys) {
    const View *view = session_view(session);
    bool playing = !session_is_over(session);
    bool open = run_is_open(session->run);
    return (ActionButtons){{
        {.label = playing ? "Move" : NULL, .key = move_keys},
        {.action = ACTION_WAIT, .label = playing ? "Wait" : NULL},
        {.action = stand_in_for(shell, ACTION_UNDO), .label = open ? "Undo" : NULL},
        {.action = stand_in_for(shell, ACTION_RESTART), .label = "Restart"},
        {.action = ACTION_HINT, .label = open ? "Hint" : NULL},
        {.action = ACTION_RELOAD, .label = session->attempt.kind == ATTEMPT_TRIAL ? "Edit" : NULL},
        {.action = ACTION_PREVIEW, .label = playing ? "Preview" : NULL},
        {.action = ACTION_POTION, .label = playing && view->hero.potions > 0 ? "Potion" : NULL},
        {.action = ACTION_BAG, .label = playing && view->hero.bag_count > 0 ? "Bag" : NULL},
        {.action = ACTION_LOOK, .label = "Look"},
        {.action = ACTION_MENU, .label = open ? "Menu" : "Result"},
    }};
}

Advice puzzling_advice(const Shell *shell, const Session *session) {
    const View *view = session_view(session);
    Advice advice = session->attempt.coach.advice;
    if (view->state == STATE_WON)
        return (Advice){0};
    if (coach_has_step(&session->attempt.coach))
        text_append(advice.text, sizeof advice.text,
                    shell->touch ? " A tap stops it." : " Any key stops it.");
    if (advice.text[0])
        return advice;
    if (view->state == STATE_DEAD)
        text_format(advice.text, sizeof advice.text, "%s. %s takes the turn back, and %s %s.",
                    view->hero.health > 0 ? "The food has run out" : "That was fatal",
                    puzzling_label(shell, ACTION_UNDO).text,
                    puzzling_label(shell, ACTION_RESTART).text,
                    shell->touch ? "begins again" : "restarts");
    else if (session->attempt.kind == ATTEMPT_LESSON)
        descent_advise(shell, session, advice.text);
    else if (session->attempt.hopeless)
        text_copy(advice.text, sizeof advice.text, "The solver finds that this cannot be won.");
    return advice;
}
