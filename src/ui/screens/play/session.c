#include "ui/screens/play/session.h"

enum { WARNING_MS = 8000, SAVE_SETTLES_MS = 2500 };

const View *session_view(const Session *session) {
    return run_hero_view(session->run);
}

bool session_is_over(const Session *session) {
    return session_view(session)->state != STATE_PLAYING;
}

static bool was_in_sight(const Session *session, int monster_id) {
    for (int i = 0; i < session->monster_ids.count; i++)
        if (session->monster_ids.items[i] == monster_id)
            return true;
    return false;
}

/* Whether the hero has been hurt, or a monster has come into sight, since the last call. */
static bool notice_danger(Session *session) {
    const View *view = session_view(session);
    bool danger = view->hero.health < session->health;
    for (int i = 0; i < view->monsters.count && !danger; i++)
        danger = !was_in_sight(session, view->monsters.items[i].id);
    session->health = view->hero.health;
    session->monster_ids.count = 0;
    for (int i = 0; i < view->monsters.count; i++)
        ARRAY_PUSH(session->monster_ids, view->monsters.items[i].id);
    return danger;
}

void session_start(Session *session, Shell *shell, Run *run) {
    *session =
        (Session){.run = run, .host = host_create(shell, run_view(run)), .stepped_at = shell->now};
    session->feats = feat_news_begin(run);
    notice_danger(session);
    log_add_messages(&session->log, run_messages(run));
}

void session_free(Session *session) {
    Error warning;
    run_flush(session->run);
    while (run_take_warning(session->run, &warning))
        (void)fprintf(stderr, "stepwell: warning: %s\n", warning.message);
    attempt_free(&session->attempt);
    pondering_stop(session->inquest);
    run_destroy(session->run);
    host_free(&session->host);
    ARRAY_FREE(session->log);
    ARRAY_FREE(session->monster_ids);
}

static void keep_solution(Session *session, Shell *shell) {
    const Attempt *attempt = &session->attempt;
    Error error;
    if (!attempt->name.text[0] || session_view(session)->state != STATE_WON || shell->at_rest)
        return;
    if (!puzzle_note_solved(&attempt->name, run_turns_taken(session->run), attempt->helped, &error))
        shell_toast(shell, "This result is not kept: %s", error.message);
}

static void note_ending_once(Session *session, Shell *shell) {
    if (run_is_open(session->run) || session->ending_noted)
        return;
    session->ending_noted = true;
    keep_solution(session, shell);
    Inquest *inquest = session->attempt.kind == ATTEMPT_NONE ? run_inquest(session->run) : NULL;
    if (inquest)
        session->inquest = pondering_inquire(inquest);
    (void)fputs(session_view(session)->ending, shell->endings);
    (void)fflush(shell->endings);
}

void session_take_stock(Session *session, Shell *shell) {
    const View *view = run_view(session->run);
    session->foresight.known = false;
    log_add_step(&session->log, view);
    for (int i = 0; i < view->events.count; i++)
        if (view->events.items[i].type == EVENT_NOTE)
            session->unread_notes |= 1 << view->events.items[i].item.stat;
    if (notice_danger(session) || view->bumped || view->new_floor)
        input_end_hold(shell->input);
    session->stepped_at = shell->now;
    feat_news_follow(&session->feats, shell, session->run);
    note_ending_once(session, shell);
}

void session_stepped(Session *session, Shell *shell) {
    host_step(&session->host, shell, run_view(session->run));
    session_take_stock(session, shell);
}

void session_command(Session *session, Shell *shell, Command command) {
    if (session_is_over(session))
        return;
    run_command(session->run, command);
    session_stepped(session, shell);
}

void session_clear_notification(Session *session, Shell *shell) {
    if (run_view(session->run)->notification[0])
        session_command(session, shell, (Command){.kind = COMMAND_NONE});
}

void session_cancel_pair(Session *session, Shell *shell) {
    if (run_awaits_key(session->run))
        session_command(session, shell, (Command){.kind = COMMAND_NONE});
}

void session_walk(Session *session, Shell *shell) {
    if (run_walk_step(session->run))
        session_stepped(session, shell);
    shell->stale = true;
}

void session_toggle_reveal(Session *session, Shell *shell) {
    run_set_reveal(session->run, !run_view(session->run)->revealed);
    host_show(&session->host, shell, run_view(session->run));
}

void session_foresee(Session *session, Command command, SceneOptions *options) {
    if (session_is_over(session) || !view_has(session_view(session))->forecasts)
        return;
    foresight_update(&session->foresight, session->run, command);
    if (foresight_is_eventful(&session->foresight, session_view(session)))
        foresight_show(&session->foresight, options);
}

void session_warn(Session *session, Shell *shell, const char *text) {
    text_copy_plain(session->warning.message, sizeof session->warning.message, text, strlen(text));
    session->warning_ends = shell->now + WARNING_MS;
    shell->stale = true;
}

int session_advance(Session *session, Shell *shell) {
    Error warning;
    while (run_take_warning(session->run, &warning)) {
        session_warn(session, shell, warning.message);
        log_add(&session->log, session_view(session)->turn, COLOUR_WARNING, warning.message);
        audio_play(shell->audio, SOUND_WARNING);
    }
    /* A save fails on another thread, some time after the step that it keeps. */
    int settled = shell_delay_until(shell, session->stepped_at + SAVE_SETTLES_MS);
    return delay_sooner(settled > 0 ? settled : NEVER,
                        shell_expire(shell, session->warning.message, session->warning_ends));
}

void session_draw(Session *session, Shell *shell, SceneOptions options,
                  const ActionButtons *buttons) {
    if (session->warning.message[0])
        options.warning = session->warning.message;
    options.par = session->attempt.par;
    host_draw(&session->host, shell, run_view(session->run), options, buttons);
}
