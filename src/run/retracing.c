/* What a run's trail allows: undo and hints in a puzzle, and the way out after a death. */
#include "run/state.h"

#include "engine/game_state.h"
#include "engine/step.h"
#include "store/codecs/command_keys.h"

bool run_is_open(const Run *run) {
    const View *view = run_hero_view(run);
    return view->state == STATE_PLAYING || (view->state == STATE_DEAD && view_is_puzzle(view));
}

bool run_apply_retracing(Run *run, char key) {
    Save *live = &run->live;
    int taken = live->trail.commands.count;
    if ((key != UNDO_KEY && key != RESTART_KEY) || !view_is_puzzle(run_hero_view(run)) ||
        !run_is_open(run))
        return false;
    ARRAY_PUSH(run->played, (Keystrokes){{key}});
    live->controls = (Controls){.revealed = live->controls.revealed};
    trail_go_back(&live->trail, live->game, key == UNDO_KEY && taken > 0 ? taken - 1 : 0);
    if (live->controls.revealed)
        game_reveal(live->game, &run->revealed);
    run->new_floor = true;
    text_copy(live->controls.notice, sizeof live->controls.notice,
              taken == 0        ? "This is the start"
              : key == UNDO_KEY ? "One turn is taken back"
                                : "Back to the start");
    return true;
}

static void retrace(Run *run, char key) {
    run_stop_walking(run);
    run_begin_frame(run);
    run_apply_retracing(run, key);
    run_end_frame(run);
}

void run_undo(Run *run) {
    retrace(run, UNDO_KEY);
}

void run_restart(Run *run) {
    retrace(run, RESTART_KEY);
}

int run_turns_taken(const Run *run) {
    return run->live.trail.commands.count;
}

Solver *run_solver(const Run *run, int turns_taken) {
    World position = {0};
    trail_position(&run->live.trail, turns_taken, &position);
    Solver *solver = solver_for_position(&position, NULL, BUDGET_BACKGROUND);
    world_free(&position);
    return solver;
}

Run *run_create_again(const Run *run) {
    Game *game = game_copy(run->live.game);
    game_rewind(game, &run->live.trail.origin);
    return run_create_for(game);
}

Inquest *run_inquest(const Run *run) {
    const Save *live = &run->live;
    return inquest_is_due(&live->trail, live->game) ? inquest_create(&live->trail) : NULL;
}

Game *run_pose_way_out(const Run *run, const WayOut *way_out) {
    return way_out_pose(way_out, run->live.game);
}

bool run_next_planned(Run *run, Command *command) {
    Commands *plan = &run->plan;
    if (!view_is_puzzle(run_hero_view(run)))
        return false;
    uint64_t position = world_hash(&run->live.game->world);
    if (position != run->planned_for) {
        Solution solution = solver_finish(run_solver(run, run_turns_taken(run)));
        ARRAY_FREE(*plan);
        *plan = solution.commands;
        run->planned_steps = 0;
    }
    if (run->planned_steps == plan->count)
        return false;
    *command = plan->items[run->planned_steps++];
    World next = {0};
    world_assign(&next, &run->live.game->world);
    world_step(&next, *command);
    run->planned_for = world_hash(&next);
    world_free(&next);
    return true;
}
