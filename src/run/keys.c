/* The keys of headless play. */
#include "run/state.h"

#include "store/codecs/command_keys.h"

/* Rooms has no hunger to end a walk. */
enum { MAX_EXPLORE_STEPS = 5000 };
enum { EXPLORE_KEY = 'e', REVEAL_KEY = '`' };

Command run_begun_command(const Run *run) {
    static const CommandKind kinds[WAITING_COUNT] = {[WAITING_DIRECTION] = COMMAND_USE,
                                                     [WAITING_SLOT] = COMMAND_DROP,
                                                     [WAITING_MOVE] = COMMAND_HERO_MOVE};
    return (Command){kinds[run->live.controls.waiting_for], .slot = run->live.controls.slot};
}

/* The key that waits for its second, or 0. */
static char first_key(const Run *run) {
    if (!run_awaits_key(run))
        return '\0';
    return command_to_keys(run_hero_view(run), run_begun_command(run)).text[0];
}

static void note_key(Run *run, char key) {
    ARRAY_PUSH(run->played, (Keystrokes){{key}});
}

void run_note_command(Run *run, Command command) {
    if (run_hero_view(run)->state != STATE_PLAYING)
        return;
    if (run_awaits_key(run))
        note_key(run, IDLE_KEY);
    ARRAY_PUSH(run->played, command_to_keys(run_hero_view(run), command));
}

void run_note_reveal(Run *run) {
    note_key(run, REVEAL_KEY);
}

void run_list_legal(Run *run) {
    LegalCommand legal[MOST_COMMANDS];
    int count = game_list_legal(run->live.game, legal);
    char first = first_key(run);
    run->legal.count = 0;
    for (int i = 0; i < count; i++) {
        Keystrokes keys = command_to_keys(run_hero_view(run), legal[i].command);
        if (first && keys.text[0] != first)
            continue;
        if (first)
            keys = (Keystrokes){{keys.text[1]}};
        ARRAY_PUSH(run->legal, (LegalKeys){keys, legal[i].forecast});
    }
}

static void await_second_key(Run *run, Command begun, KeysReading lacking) {
    run_apply(run, (Command){.kind = COMMAND_NONE});
    Controls *controls = &run->live.controls;
    controls->slot = begun.slot;
    if (lacking == KEYS_LACK_SLOT) {
        controls->waiting_for = WAITING_SLOT;
        text_copy(controls->notice, sizeof controls->notice, "Drop which slot? (1-5)");
    } else if (begun.kind == COMMAND_HERO_MOVE) {
        controls->waiting_for = WAITING_MOVE;
        text_format(controls->notice, sizeof controls->notice, "Which way do you %s? (w, a, s, d)",
                    hero_info(run_hero_view(run)->hero.kind)->move);
    } else {
        controls->waiting_for = WAITING_DIRECTION;
        text_format(controls->notice, sizeof controls->notice, "Use the %s which way? (w, a, s, d)",
                    item_info(run_hero_view(run)->hero.bag[begun.slot].kind)->name);
    }
}

static void type_key(Run *run, char key) {
    const View *view = run_hero_view(run);
    /* `played` is text that can be given to --keys, which not every byte can. */
    if (key < ' ' || key > '~')
        key = IDLE_KEY;
    char pair[] = {first_key(run), key, '\0'};
    Command command;
    KeysReading reading = command_from_keys(view, pair[0] ? pair : pair + 1, &command);
    note_key(run, key);
    if (reading == KEYS_WHOLE || reading == KEYS_UNKNOWN || view->state != STATE_PLAYING)
        run_apply(run, command);
    else
        await_second_key(run, command, reading);
}

static void explore(Run *run) {
    run_explore(run);
    for (int steps = 0; run_is_walking(run) && steps < MAX_EXPLORE_STEPS; steps++)
        run_apply_walk_step(run);
    run_stop_walking(run);
}

bool run_byte_is_key(char byte) {
    return byte != '\n' && byte != '\r' && !text_is_continuation(byte);
}

bool run_awaits_key(const Run *run) {
    return run->live.controls.waiting_for != WAITING_NOTHING;
}

void run_key(Run *run, char key) {
    run_stop_walking(run);
    run_begin_frame(run);
    if (key == EXPLORE_KEY && !run_awaits_key(run))
        explore(run);
    else if (run_awaits_key(run) || !run_apply_retracing(run, key))
        type_key(run, key);
    if (key == REVEAL_KEY)
        run_apply_reveal(run, !run->live.controls.revealed);
    run_end_frame(run);
}
