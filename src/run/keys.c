/* The keys of headless play. */
#include "run/state.h"

#include <string.h>

/* Rooms has no hunger to end a walk. */
enum { MAX_EXPLORE_STEPS = 5000 };

static const char direction_keys[DIRECTION_COUNT] = {
    [NORTH] = 'w', [EAST] = 'd', [SOUTH] = 's', [WEST] = 'a'};

/* DIRECTION_COUNT for any other key. */
static Direction direction_of(char key) {
    const char *found = memchr(direction_keys, key, sizeof direction_keys);
    return found ? (Direction)(found - direction_keys) : DIRECTION_COUNT;
}

/* -1 for any other key. */
static int slot_of(const Run *run, char key) {
    bool has_slots = run_hero_view(run)->mode == MODE_EXPEDITION;
    return has_slots && key >= '1' && key < '1' + BAG_SLOTS ? key - '1' : -1;
}

static Command second_key_command(const Run *run, char key) {
    const Controls *controls = &run->live.controls;
    if (controls->waiting_for == WAITING_DIRECTION && direction_of(key) != DIRECTION_COUNT)
        return (Command){COMMAND_USE, .direction = direction_of(key), .slot = controls->slot};
    if (controls->waiting_for == WAITING_SLOT && slot_of(run, key) >= 0)
        return (Command){COMMAND_DROP, .slot = slot_of(run, key)};
    return (Command){.kind = COMMAND_NONE};
}

static Command single_key_command(const Run *run, char key) {
    Mode mode = run_hero_view(run)->mode;
    if (direction_of(key) != DIRECTION_COUNT)
        return command_move(direction_of(key));
    if (slot_of(run, key) >= 0)
        return (Command){.kind = COMMAND_USE, .slot = slot_of(run, key)};
    switch (key) {
    case '.':
        return (Command){.kind = COMMAND_WAIT};
    case 'p':
        return (Command){.kind = mode == MODE_CAVERN ? COMMAND_NONE : COMMAND_POTION};
    case 'x':
        return (Command){.kind = mode == MODE_ROOMS ? COMMAND_NONE : COMMAND_GIVE_UP};
    case 'q':
        return (Command){.kind = COMMAND_QUIT};
    default:
        return (Command){.kind = COMMAND_NONE};
    }
}

/* False if the key is whole by itself. */
static bool await_second_key(Run *run, char key) {
    const View *view = run_hero_view(run);
    int slot = slot_of(run, key);
    if (view->mode != MODE_EXPEDITION || view->state != STATE_PLAYING ||
        !(key == 'g' || (slot >= 0 && run_slot_is_aimed(run, slot))))
        return false;
    run_apply(run, (Command){.kind = COMMAND_NONE});
    Controls *controls = &run->live.controls;
    if (key == 'g') {
        controls->waiting_for = WAITING_SLOT;
        text_copy(controls->notice, sizeof controls->notice, "Drop which slot? (1-5)");
    } else {
        controls->waiting_for = WAITING_DIRECTION;
        controls->slot = slot;
        text_format(controls->notice, sizeof controls->notice, "Use the %s which way? (w, a, s, d)",
                    item_info(view->hero.bag[slot].kind)->name);
    }
    return true;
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
    if (run_awaits_key(run))
        run_apply(run, second_key_command(run, key));
    else if (key == 'e')
        explore(run);
    else if (!await_second_key(run, key))
        run_apply(run, single_key_command(run, key));
    if (key == '`')
        run_apply_reveal(run, !run->live.controls.revealed);
    run_end_frame(run);
}
