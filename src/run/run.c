#include "run/state.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static const View *source_view(const Run *run) {
    return run->live.controls.revealed ? &run->revealed : run_hero_view(run);
}

static void gather_step(Run *run) {
    const View *view = source_view(run);
    for (int i = 0; i < view->events.count; i++)
        ARRAY_PUSH(run->events, view->events.items[i]);
    run->new_floor = run->new_floor || view->new_floor;
    for (int i = 0; !run->new_floor && i < view->changed.count; i++)
        ARRAY_PUSH(run->changed, view->changed.items[i]);
    run->bumped = view->bumped;
}

static bool is_aiming(const Run *run) {
    return run_awaits_key(run) && run->live.controls.waiting_for != WAITING_SLOT;
}

/* After the first key of a pair, any key that does not complete it only cancels it. */
static Forecast forecast_second_key(Run *run, int key) {
    Command command = run_begun_command(run);
    if (!is_aiming(run) || key == FORECAST_WAIT)
        return (Forecast){0};
    command.direction = (Direction)key;
    return game_preview(run->live.game, command).forecast;
}

static void compose_shown(Run *run) {
    View *shown = &run->shown;
    Forecast forecast[FORECAST_COUNT];
    /* These come first, as a preview may move the arrays that are borrowed below. */
    for (int key = 0; key < FORECAST_COUNT; key++)
        forecast[key] =
            run_awaits_key(run) ? forecast_second_key(run, key) : source_view(run)->forecast[key];
    *shown = *source_view(run);
    memcpy(shown->forecast, forecast, sizeof forecast);
    shown->run = (RunFacts){.known = true,
                            .aiming = is_aiming(run),
                            .ranked = summary_is_ranked(&run->live.summary),
                            .score = run->live.summary.score,
                            .played = run->played,
                            .legal = run->legal};
    shown->events = run->events;
    shown->changed = run->changed;
    shown->new_floor = run->new_floor;
    shown->bumped = run->bumped;
    if (run->live.controls.notice[0])
        text_copy(shown->notification, sizeof shown->notification, run->live.controls.notice);
}

Run *run_create_from(Save save) {
    Run *run = memory_zeroed(1, sizeof *run);
    run->live = save;
    run->autosave = autosave_create(&run->live);
    run->new_floor = true;
    if (save.controls.revealed)
        game_reveal(save.game, &run->revealed);
    if (chronicle_suits(run_hero_view(run)))
        witness_look(&run->witness, run_hero_view(run));
    gather_step(run);
    run_list_legal(run);
    compose_shown(run);
    return run;
}

Run *run_create_for(Game *game) {
    Save save = {.game = game, .summary = summary_begin(game_view(game))};
    save.chronicle = chronicle_begin(game_view(game));
    trail_begin(&save.trail, game);
    return run_create_from(save);
}

Run *run_create(GameSetup setup) {
    return run_create_for(game_create(setup));
}

Run *run_create_on(GameSetup setup, Level *level) {
    return run_create_for(game_create_on(setup, level));
}

void run_destroy(Run *run) {
    if (!run)
        return;
    autosave_destroy(run->autosave);
    run_stop_walking(run);
    for (int kind = 0; kind < BOT_COUNT; kind++)
        if (run->bots[kind])
            bot_destroy(run->bots[kind]);
    save_free(&run->live);
    ARRAY_FREE(run->plan);
    witness_free(&run->witness);
    view_free(&run->revealed);
    ARRAY_FREE(run->events);
    ARRAY_FREE(run->changed);
    ARRAY_FREE(run->played);
    ARRAY_FREE(run->legal);
    free(run);
}

const View *run_view(const Run *run) {
    return &run->shown;
}

const View *run_hero_view(const Run *run) {
    return game_view(run->live.game);
}

Summary run_summary(const Run *run) {
    return run->live.summary;
}

const Learning *run_learning(const Run *run) {
    return &run->live.chronicle.learning;
}

const Messages *run_messages(const Run *run) {
    return &run->live.messages;
}

static bool is_playing(const Run *run) {
    return run_hero_view(run)->state == STATE_PLAYING;
}

void run_begin_frame(Run *run) {
    autosave_lock(run->autosave);
    run->events.count = run->changed.count = run->played.count = 0;
    run->new_floor = run->bumped = false;
}

void run_end_frame(Run *run) {
    if (run->live.summary.state == STATE_PLAYING) {
        summary_update(&run->live.summary, run_hero_view(run));
        summary_touch(&run->live.summary);
    }
    standing_update(&run->standing, &run->live.summary, run->live.controls.revealed);
    run_list_legal(run);
    compose_shown(run);
    autosave_note_change(run->autosave, &run->shown);
    autosave_unlock(run->autosave);
}

void run_apply(Run *run, Command command) {
    Controls *controls = &run->live.controls;
    *controls = (Controls){.revealed = controls->revealed};
    if (!is_playing(run) && command.kind == COMMAND_QUIT && run_is_open(run))
        trail_go_back(&run->live.trail, run->live.game, run_turns_taken(run) - 1);
    if (!is_playing(run))
        return;
    game_step(run->live.game, command);
    trail_follow(&run->live.trail, run->live.game, command);
    chronicle_follow(&run->live.chronicle, &run->witness, run_hero_view(run));
    messages_add_step(&run->live.messages, run_hero_view(run));
    if (controls->revealed)
        game_reveal_step(run->live.game, &run->revealed);
    gather_step(run);
}

void run_command(Run *run, Command command) {
    run_stop_walking(run);
    run_begin_frame(run);
    run_note_command(run, command);
    run_apply(run, command);
    run_end_frame(run);
}

/* A preview plays the turn and takes it back, which a save must not see. */
Preview run_preview(Run *run, Command command) {
    autosave_lock(run->autosave);
    Preview preview = game_preview(run->live.game, command);
    compose_shown(run);
    autosave_unlock(run->autosave);
    return preview;
}

bool run_slot_is_aimed(const Run *run, int slot) {
    return game_slot_is_aimed(run->live.game, slot);
}

void run_apply_reveal(Run *run, bool revealed) {
    if (revealed == run->live.controls.revealed)
        return;
    run->live.controls.revealed = revealed;
    run->new_floor = true;
    if (revealed)
        game_reveal(run->live.game, &run->revealed);
    if (revealed && is_playing(run))
        run->live.summary.marks.has[MARK_REVEAL] = true;
}

void run_set_reveal(Run *run, bool revealed) {
    if (revealed == run->live.controls.revealed)
        return;
    run_begin_frame(run);
    run_note_reveal(run);
    run_apply_reveal(run, revealed);
    run_end_frame(run);
}

void run_explore(Run *run) {
    run_stop_walking(run);
    run->walk = is_playing(run) ? walk_explore(run_hero_view(run)) : NULL;
}

void run_travel(Run *run, Point goal) {
    run_stop_walking(run);
    run->walk = is_playing(run) ? walk_travel(run_hero_view(run), goal) : NULL;
}

bool run_is_walking(const Run *run) {
    return run->walk != NULL;
}

void run_stop_walking(Run *run) {
    if (run->walk)
        walk_destroy(run->walk);
    run->walk = NULL;
    run->walk_has_moved = false;
}

/* The reason follows what the last step had to say. */
static void explain_stop(Run *run, const char *reason) {
    if (!run->walk_has_moved) {
        run_note_command(run, (Command){.kind = COMMAND_NONE});
        run_apply(run, (Command){.kind = COMMAND_NONE});
    }
    if (!reason[0])
        return;
    const char *said = run_hero_view(run)->notification;
    const char *between = "";
    if (said[0])
        between = ispunct((unsigned char)said[strlen(said) - 1]) ? " " : ". ";
    text_format(run->live.controls.notice, LINE_SIZE, "%s%s%s", said, between, reason);
}

bool run_apply_walk_step(Run *run) {
    Command command;
    bool goes_on = walk_next(run->walk, run_hero_view(run), &command);
    if (goes_on) {
        run_note_command(run, command);
        run_apply(run, command);
        run->walk_has_moved = true;
    } else {
        explain_stop(run, walk_stop_reason(run->walk));
    }
    if (!goes_on || !is_playing(run))
        run_stop_walking(run);
    return goes_on;
}

bool run_walk_step(Run *run) {
    if (!run->walk)
        return false;
    run_begin_frame(run);
    bool stepped = run_apply_walk_step(run);
    run_end_frame(run);
    return stepped;
}

static Command ask_bot(Run *run, BotKind kind, bool *mark) {
    if (!is_playing(run))
        return (Command){.kind = COMMAND_NONE};
    autosave_lock(run->autosave);
    *mark = true;
    standing_update(&run->standing, &run->live.summary, run->live.controls.revealed);
    autosave_note_change(run->autosave, NULL);
    autosave_unlock(run->autosave);
    Command planned;
    if (run_next_planned(run, &planned))
        return planned;
    if (!run->bots[kind])
        run->bots[kind] = bot_create(kind);
    return bot_choose(run->bots[kind], run_hero_view(run));
}

void run_bot_step(Run *run, BotKind kind) {
    run_command(run, ask_bot(run, kind, &run->live.summary.marks.has[MARK_BOT]));
}

Command run_hint(Run *run) {
    return ask_bot(run, BOT_CAREFUL, &run->live.summary.marks.has[MARK_HINT]);
}
